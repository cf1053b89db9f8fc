"""LevelDB: put, delete, get and iterate. The check reads its write-ahead log, as `doc/log_format.md` lays it out."""

import io
import struct
from pathlib import Path

CONTENTS = {"apple": "red", "cherry": "dark\0red", "lime": "green"}
USES = {
    "database": lambda lib, database: database.Get(lib.leveldb.ReadOptions(), "lime")[1] == "green",
    "iterator": lambda lib, iterator: entries(iterator) == list(CONTENTS.items()),
    "key": lambda lib, key: key.ToString() == "apple",
    "batch": lambda lib, batch: batch.ApproximateSize() > 0,
    "status": lambda lib, status: status.IsNotFound(),
}


def entries(iterator):
    found = []
    iterator.SeekToFirst()
    while iterator.Valid():
        found.append((iterator.key().data(), iterator.value().ToString()))
        iterator.Next()
    assert iterator.status().ok()
    return found


def run(lib, explicit):
    db = lib.leveldb
    options, writing, reading = db.Options(), db.WriteOptions(), db.ReadOptions()
    options.create_if_missing = True
    status, database = db.DB.Open(options, "store")
    assert status.ok(), status.ToString()

    assert database.Put(writing, "lime", "green").ok()
    assert database.Put(writing, "banana", "yellow").ok()
    if explicit:  # A database aborts if it ends with a snapshot unreleased.
        then = db.ReadOptions()
        then.snapshot = snapshot = database.GetSnapshot()
    batch = db.WriteBatch()
    batch.Delete("banana")
    batch.Put("cherry", "dark\0red")
    batch.Put("apple", "red")
    assert database.Write(writing, batch).ok()

    assert database.Get(reading, "cherry")[1] == "dark\0red"
    status, _ = database.Get(reading, "banana")
    iterator = database.NewIterator(reading)
    assert (status.IsNotFound(), entries(iterator)) == (True, list(CONTENTS.items()))
    iterator.Seek("a")
    key = iterator.key()

    if explicit:
        assert database.Get(then, "banana")[1] == "yellow"
        then.snapshot = None
        database.ReleaseSnapshot(snapshot)
        iterator.close()
        database.close()
        status, database = db.DB.Open(db.Options(), "store")
        assert (status.ok(), database.Get(reading, "apple")[1]) == (True, "red")
        for name, value in CONTENTS.items():
            assert database.Put(writing, name, value).ok()
        database.close()
    return dict(locals())


def verify():
    [path] = Path("store").glob("*.log")
    log, found = io.BytesIO(path.read_bytes()), {}

    def text():
        return log.read(ord(log.read(1))).decode()

    while header := log.read(19):
        *_, count = struct.unpack("<IHBQI", header)
        for _ in range(count):
            is_put, key = ord(log.read(1)), text()
            if is_put:
                found[key] = text()
            else:
                del found[key]
    assert found == CONTENTS
