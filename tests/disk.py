"""A disk that fills up, for any test of something that is stored."""

import errno
import os
from pathlib import Path

from cookies_widget._store import saving


class Disk:
    """Has `room` for so many more bytes, or None for plenty. Counts what is read and looked at."""

    def __init__(self, monkeypatch):
        self.room, self.read, self.looks = None, 0, 0
        disk, really_open, really_stat = self, Path.open, Path.stat

        class File:
            def __init__(self, file):
                self.file = file

            def __enter__(self):
                return self

            def __exit__(self, *_):
                self.file.close()

            def __getattr__(self, name):
                return getattr(self.file, name)

            def read(self, size=-1):
                content = self.file.read(size)
                disk.read += len(content)
                return content

            def write(self, content):
                if disk.room == 0:
                    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
                written = self.file.write(content[: disk.room])
                disk.room = disk.room and disk.room - written
                return written

            def writelines(self, pieces):
                content = b"".join(pieces)
                while content:
                    content = content[self.write(content) :]

        def opened(path, mode="r", *arguments, **options):
            file = really_open(path, mode, *arguments, **options)
            return File(file) if "b" in mode and path.suffix in (".jsonl", ".tmp") else file

        def stat(path, **options):
            disk.looks += path.suffix == ".jsonl"
            return really_stat(path, **options)

        monkeypatch.setattr(Path, "open", opened)
        monkeypatch.setattr(Path, "stat", stat)
        monkeypatch.setattr(saving, "RETRY_SECONDS", 3600)


def kill():
    """What had not reached the disk is gone, as when a process is killed."""
    saving.waiting.clear()
