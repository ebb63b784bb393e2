"""The games on littlefs.

littlefs commits a file when it is closed, whole or not at all, and so too a rename or a removal.
That leaves nothing for a sync to do.
"""

import errno
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import BinaryIO

GAMES = "/games"
_SHORTER = "shorter.tmp"
_CHUNK = 512
_END = 2
_MOST_SIZES = 16
_NO_SPACE = 28  # MicroPython's errno has no name for it


class FileReader:
    """Keeps the last file open: to open one, littlefs searches its directory."""

    def __init__(self, directory: str) -> None:
        self._directory = directory + "/"
        self._name = ""
        self._file: BinaryIO | None = None

    def read(self, name: str, offset: int, size: int) -> bytes:
        file = self._opened(name)
        file.seek(offset)
        return file.read(size)

    def close(self) -> None:
        file, self._file = self._file, None
        if file is not None:
            file.close()

    def _opened(self, name: str) -> "BinaryIO":
        if self._file is None or name != self._name:
            self.close()
            self._file, self._name = open(self._directory + name, "rb"), name  # noqa: SIM115
        return self._file


class Games(FileReader):
    """Every change here erases a block, and every look at a name reads through the directory."""

    def __init__(self, feed_watchdog: "Callable[[], None]") -> None:
        super().__init__(GAMES)
        self._feed_watchdog = feed_watchdog
        self._sizes: dict[str, int | None] = {}  # of the files that were last asked for
        self.writes = 0  # each of which may have taken room
        self.make_room: Callable[[str], bool] | None = None  # given the file to write; whether it made any

    def names(self) -> "Iterator[str]":
        if exists(GAMES):
            for entry in os.ilistdir(GAMES):  # type: ignore[attr-defined]
                yield entry[0]

    def size(self, name: str) -> int | None:
        if name not in self._sizes:
            if len(self._sizes) >= _MOST_SIZES:
                self._sizes = {}
            self._feed_watchdog()
            try:
                self._sizes[name] = self._opened(name).seek(0, _END)  # as a rule, it is read next
            except OSError as error:
                if error.errno != errno.ENOENT:
                    raise
                self._sizes[name] = None
        return self._sizes[name]

    def free(self) -> int:
        """In blocks, and too few: each directory is counted twice, so the count wraps on a full device."""
        total, free = os.statvfs("/")[2:4]
        return free if 0 <= free <= total else 0

    def read(self, name: str, offset: int, size: int) -> bytes:
        self._feed_watchdog()  # a very long game takes longer to replay than the watchdog waits
        return super().read(name, offset, size)

    def write(self, name: str, offset: int, data: bytes) -> None:
        self.writes += 1
        self._with_room(name, lambda: self._write(name, offset, data))

    def rename(self, old: str, new: str) -> None:
        self._sizes = {}
        self._with_room(new, lambda: os.rename(self._directory + old, self._directory + new))
        self._sizes = {}

    def remove(self, name: str) -> None:
        self.close()
        self._sizes.pop(name, None)
        os.remove(self._directory + name)

    def _with_room(self, name: str, change: "Callable[[], None]") -> None:
        """Makes no more room than the change needs, as the scanner keeps only two seconds of keys."""
        while True:
            self.close()
            try:
                return change()
            except OSError as error:
                if error.errno != _NO_SPACE or self.make_room is None or not self.make_room(name):
                    raise

    def _write(self, name: str, offset: int, data: bytes) -> None:
        if offset:
            size = self.size(name) or 0
            if size < offset:
                raise OSError(name + " was cut short")
            if size > offset:
                self._shorten(name, offset)
        elif not exists(GAMES):
            os.mkdir(GAMES)
        self.close()
        self._sizes.pop(name, None)
        with open(self._directory + name, "ab" if offset else "wb") as file:
            file.write(data)
        self._sizes[name] = offset + len(data)

    def _shorten(self, name: str, size: int) -> None:
        """MicroPython cannot truncate. Only a damaged journal, or a torn one from a Pi, needs this."""
        with open(self._directory + _SHORTER, "wb") as file:
            for offset in range(0, size, _CHUNK):
                file.write(self.read(name, offset, min(_CHUNK, size - offset)))
        self.close()
        self._sizes = {}
        os.rename(self._directory + _SHORTER, self._directory + name)


def exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True
