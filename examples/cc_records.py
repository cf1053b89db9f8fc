"""Writes a TFRecord file of `Example`s, and reads it back.

Usage: python cc_records.py FILE
"""

import sys
from collections.abc import Iterable, Iterator

from tensorbind.errors import OutOfRangeError
from tfnative import protos
from tfnative.cc import tensorflow as cc


def write(path: str, records: Iterable[bytes]) -> None:
    with cc.Env.Default().NewWritableFile(path) as file, cc.io.RecordWriter(file) as writer:
        for record in records:
            writer.WriteRecord(record)
        writer.Close()
        file.Close()  # raises if the disk is full, which a destructor could not


def read(path: str) -> Iterator[bytes]:
    with cc.Env.Default().NewRandomAccessFile(path) as file, cc.io.SequentialRecordReader(file) as reader:
        while True:
            try:
                yield reader.ReadRecord()
            except OutOfRangeError:
                return


def powers(number: int) -> protos.Example:
    feature = protos.Feature(int64_list=protos.Int64List(value=[number, number**2]))
    return protos.Example(features=protos.Features(feature={"powers": feature}))


[path] = sys.argv[1:]
write(path, (powers(number).SerializeToString() for number in range(1, 4)))
for record in read(path):
    print(list(protos.Example.FromString(record).features.feature["powers"].int64_list.value))
