"""The namespace ``io``. Each name is loaded on first use."""

from typing import TYPE_CHECKING
from tensorbind.runtime.abi import load_on_use

if TYPE_CHECKING:
    from tfnative.cc.tsl.io._inputstream_interface import InputStreamInterface as InputStreamInterface
    from tfnative.cc.tsl.io._record_reader import (
        RecordReader as RecordReader,
        RecordReaderOptions as RecordReaderOptions,
        SequentialRecordReader as SequentialRecordReader,
    )
    from tfnative.cc.tsl.io._record_writer import (
        RecordWriter as RecordWriter,
        RecordWriterOptions as RecordWriterOptions,
    )
    from tfnative.cc.tsl.io._zlib_compression_options import ZlibCompressionOptions as ZlibCompressionOptions
else:
    load_on_use(
        __name__,
        {
            "InputStreamInterface": "tfnative.cc.tsl.io._inputstream_interface:InputStreamInterface",
            "RecordReader": "tfnative.cc.tsl.io._record_reader:RecordReader",
            "RecordReaderOptions": "tfnative.cc.tsl.io._record_reader:RecordReaderOptions",
            "RecordWriter": "tfnative.cc.tsl.io._record_writer:RecordWriter",
            "RecordWriterOptions": "tfnative.cc.tsl.io._record_writer:RecordWriterOptions",
            "SequentialRecordReader": "tfnative.cc.tsl.io._record_reader:SequentialRecordReader",
            "ZlibCompressionOptions": "tfnative.cc.tsl.io._zlib_compression_options:ZlibCompressionOptions",
        },
    )
