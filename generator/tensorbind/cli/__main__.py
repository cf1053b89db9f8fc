"""Runs the command as `python -m tensorbind.cli`."""

import sys

from . import main

sys.exit(main())
