"""zstd: compress and restore, at once and as a stream. The `zstd` command does the other half of each."""

import random
import subprocess
from pathlib import Path

DATA = bytes(random.Random(0).choices(b"\0abc", k=300_000))
USES = {
    "compressor": lambda lib, compressor: lib.ZSTD_sizeof_CCtx(compressor) > 0,
    "decompressor": lambda lib, decompressor: lib.ZSTD_sizeof_DCtx(decompressor) > 0,
    "dictionary": lambda lib, dictionary: lib.ZSTD_sizeof_CDict(dictionary) > 0,
    "source": lambda lib, source: source.pos == len(DATA),
}


def checked(lib, size):
    assert not lib.ZSTD_isError(size), lib.ZSTD_getErrorName(size)
    return size


def run(lib, explicit):
    packed = bytearray(lib.ZSTD_compressBound(len(DATA)))
    size = checked(lib, lib.ZSTD_compress(packed, len(packed), DATA, 3))
    Path("whole.zst").write_bytes(packed[:size])
    assert lib.ZSTD_getFrameContentSize(packed[:size]) == len(DATA)
    assert lib.ZSTD_isError(lib.ZSTD_compress(packed, 10, DATA, 3))

    given = subprocess.check_output(["zstd", "-c"], input=DATA)
    decompressor, restored = lib.ZSTD_createDCtx(), bytearray(len(DATA))
    assert checked(lib, lib.ZSTD_decompressDCtx(decompressor, restored, len(restored), given)) == len(DATA)
    assert restored == DATA

    Path("dictionary").write_bytes(DATA[:1000])
    compressor, dictionary = lib.ZSTD_createCCtx(), lib.ZSTD_createCDict(DATA[:1000], 3)
    checked(lib, lib.ZSTD_CCtx_setParameter(compressor, lib.ZSTD_c_checksumFlag, 1))
    checked(lib, lib.ZSTD_CCtx_refCDict(compressor, dictionary))
    source, block, remaining = lib.ZSTD_inBuffer(DATA, len(DATA), 0), bytearray(4096), 1
    with Path("stream.zst").open("wb") as file:
        while remaining:
            target = lib.ZSTD_outBuffer(block, len(block), 0)
            remaining = checked(lib, lib.ZSTD_compressStream2(compressor, target, source, lib.ZSTD_e_end))
            file.write(block[: target.pos])

    if explicit:
        lib.ZSTD_freeCCtx(compressor)
        lib.ZSTD_freeCDict(dictionary)
        lib.ZSTD_freeDCtx(decompressor)
    return dict(locals())


def verify():
    assert subprocess.check_output(["zstd", "-dc", "whole.zst"]) == DATA
    assert subprocess.check_output(["zstd", "-dc", "-D", "dictionary", "stream.zst"]) == DATA
