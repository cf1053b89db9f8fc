"""The namespace ``io``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from ._inputstream_interface import InputStreamInterface as InputStreamInterface
    from ._record_reader import (
        RecordReader as RecordReader,
        RecordReaderOptions as RecordReaderOptions,
        SequentialRecordReader as SequentialRecordReader,
    )
    from ._record_writer import (
        RecordWriter as RecordWriter,
        RecordWriterOptions as RecordWriterOptions,
    )
    from ._snappy_compression_options import SnappyCompressionOptions as SnappyCompressionOptions
    from ._zlib_compression_options import ZlibCompressionOptions as ZlibCompressionOptions
else:
    load_on_use(
        __name__,
        {
            "InputStreamInterface": "._inputstream_interface:InputStreamInterface",
            "RecordReader": "._record_reader:RecordReader",
            "RecordReaderOptions": "._record_reader:RecordReaderOptions",
            "RecordWriter": "._record_writer:RecordWriter",
            "RecordWriterOptions": "._record_writer:RecordWriterOptions",
            "SequentialRecordReader": "._record_reader:SequentialRecordReader",
            "SnappyCompressionOptions": "._snappy_compression_options:SnappyCompressionOptions",
            "ZlibCompressionOptions": "._zlib_compression_options:ZlibCompressionOptions",
        },
    )
