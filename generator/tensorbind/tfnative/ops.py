"""Generates `tfnative.ops`."""

from tensorbind.releases import Release


def files(release: Release) -> dict[str, bytes]:
    """Return the generated files by their paths inside the `tfnative` package."""
    return {}
