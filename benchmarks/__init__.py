"""Times tensorbind beside its peers. Run it with `make bench`."""
