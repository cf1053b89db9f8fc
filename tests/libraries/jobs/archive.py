"""libarchive: write a compressed tar, and read one. The `bsdtar` command reads the first and writes the second."""

import random
import subprocess
from pathlib import Path

CONTENTS = {"notes.txt": b"one\0two\n", "noise.bin": random.Random(0).randbytes(50_000)}
UNFINISHED = ("written.tar.gz",)
USES = {
    "writer": lambda lib, writer: lib.archive_file_count(writer) == 2,
    "entry": lambda lib, entry: lib.archive_entry_pathname(entry) == "noise.bin",
    "reader": lambda lib, reader: lib.archive_filter_name(reader, 0) == "gzip",
    "found": lambda lib, found: lib.archive_entry_size(found) == 50_000,
}


def read_data(lib, reader):
    data, block = b"", bytearray(8192)
    while size := lib.archive_read_data(reader, block, len(block)):
        assert size > 0
        data += block[:size]
    return data


def run(lib, explicit):
    writer = lib.archive_write_new()
    assert lib.archive_write_add_filter_gzip(writer) == lib.ARCHIVE_OK
    assert lib.archive_write_set_format_pax_restricted(writer) == lib.ARCHIVE_OK
    assert lib.archive_write_open_filename(writer, "written.tar.gz") == lib.ARCHIVE_OK
    for name, data in CONTENTS.items():
        entry = lib.archive_entry_new()
        lib.archive_entry_set_pathname(entry, name)
        lib.archive_entry_set_size(entry, len(data))
        lib.archive_entry_set_filetype(entry, lib.AE_IFREG)
        lib.archive_entry_set_perm(entry, 0o644)
        assert lib.archive_write_header(writer, entry) == lib.ARCHIVE_OK
        assert lib.archive_write_data(writer, data, len(data)) == len(data)
        if explicit:
            lib.archive_entry_free(entry)
        Path(name).write_bytes(data)
    if explicit:
        assert lib.archive_write_close(writer) == lib.ARCHIVE_OK
        verify()
        assert lib.archive_write_free(writer) == lib.ARCHIVE_OK

    subprocess.run(["bsdtar", "-czf", "given.tar.gz", *CONTENTS], check=True)
    reader = lib.archive_read_new()
    assert lib.archive_read_support_filter_all(reader) == lib.ARCHIVE_OK
    assert lib.archive_read_support_format_all(reader) == lib.ARCHIVE_OK
    assert lib.archive_read_open_filename(reader, "given.tar.gz", 10240) == lib.ARCHIVE_OK
    for name, data in CONTENTS.items():
        status, found = lib.archive_read_next_header(reader)
        assert (status, lib.archive_entry_pathname(found), read_data(lib, reader)) == (lib.ARCHIVE_OK, name, data)
    if explicit:
        assert lib.archive_read_next_header(reader)[0] == lib.ARCHIVE_EOF
        assert lib.archive_read_close(reader) == lib.ARCHIVE_OK
        assert lib.archive_read_free(reader) == lib.ARCHIVE_OK
    return dict(locals())


def verify():
    assert subprocess.check_output(["bsdtar", "-tf", "written.tar.gz"], text=True).split() == list(CONTENTS)
    for name, data in CONTENTS.items():
        assert subprocess.check_output(["bsdtar", "-xOf", "written.tar.gz", name]) == data
