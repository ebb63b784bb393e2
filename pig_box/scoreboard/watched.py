"""A data directory that knows whether anything it was asked about has changed since."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pig_box.host.directory import SteadyDirectory

_Stamp = tuple[int | None, ...]


class OutOfFiles(Exception):
    """Connections have taken every file descriptor. It is no OSError, which a reader takes for a bad file."""


class WatchedDirectory(SteadyDirectory):
    """Each file is stamped before it is read, so a change during the reading is noticed too."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._stamps: dict[str, _Stamp] = {}
        self._watch(os.curdir)

    @property
    def listing_stamp(self) -> _Stamp:
        """It changes whenever a file is added or replaced, and not with a move."""
        return self._stamps[os.curdir]

    def names(self) -> list[str]:
        with _needing_a_descriptor():
            return super().names()

    def size(self, name: str) -> int | None:
        self._watch(name)
        return super().size(name)

    def read(self, name: str, offset: int, size: int) -> bytes:
        self._watch(name)
        with _needing_a_descriptor():
            return super().read(name, offset, size)

    def has_changed(self) -> bool:
        return any(self._stamp(name) != stamp for name, stamp in self._stamps.items())

    def _watch(self, name: str) -> None:
        if name not in self._stamps:
            self._stamps[name] = self._stamp(name)

    def _stamp(self, name: str) -> _Stamp:
        try:
            file = os.stat(self._file(name))
        except OSError as error:
            return (error.errno,)
        return file.st_ino, file.st_size, file.st_mtime_ns, file.st_ctime_ns


@contextmanager
def _needing_a_descriptor() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in (errno.EMFILE, errno.ENFILE):
            raise OutOfFiles from error
        raise
