"""Tells the user what a long step is doing."""

import sys


def say(message: str) -> None:
    """Write a line to stderr in one piece, since several threads may."""
    sys.stderr.write(f"{message}\n")
    sys.stderr.flush()
