"""What is done to the flash between presses, a step at a time, so that no press waits for it."""

import os

from pig_box.core.store.files import journal_name

from .flash import exists
from .tables import FROZEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pig_box.core.box import Box

    from .flash import Games
    from .pending import Pending

_RESERVE_BLOCKS = 16
_GAMES_AHEAD = 3  # a new game asks whether the next numbers are free
_TOLD = "/told-of-full-flash"
_DIRECTORY = 0x4000
_COPIED_PROGRAM = ("/main.py", "/firmware", "/pig_box/core", "/pig_box/tables")


class Upkeep:
    def __init__(self, box: "Box", games: "Games", pending: "Pending") -> None:
        self._box = box
        self._games = games
        self._pending = pending
        self._room_made_at = -1
        self._has_removed = self._has_told = False
        self._has_copied_program = FROZEN and exists("/firmware/recovery.mpy")
        games.make_room = self.make_room

    def steps(self) -> "Iterator[None]":
        """It may be dropped between any two steps."""
        try:
            if self._pending.should_settle:
                self._pending.settle()
                yield
            if FROZEN:
                os.sync()  # erases now what the next save would have to: see uf2/patches/
                yield
            if self._box.busy:  # it may be reading the old journals
                return
            if self._has_copied_program:  # the UF2 holds its own, so the games may have the room
                yield from self._remove_copied_program()
            if self._games.writes != self._room_made_at:  # counting free blocks walks every file
                while self._games.free() < _RESERVE_BLOCKS:
                    yield
                    if not self._box.make_room():
                        break
                    self._has_removed = True
                    yield
                self._room_made_at = self._games.writes
                self._tell_once()
                yield
            for ahead in range(_GAMES_AHEAD + 1):
                self._games.size(journal_name(self._box.newest_game + ahead))  # it remembers the answers
        except OSError:
            pass  # nothing is lost, and a save that fails will say so

    def make_room(self, writing: str) -> bool:
        made = self._games.free() < _RESERVE_BLOCKS and self._box.make_room(writing)
        self._has_removed = self._has_removed or made
        return made

    def _tell_once(self) -> None:
        if self._has_removed and not self._has_told:
            self._has_told = True
            if not exists(_TOLD):
                open(_TOLD, "wb").close()
                self._box.notify("old_moves_go")
                self._box.notify("to_keep_moves")

    def _remove_copied_program(self) -> "Iterator[None]":
        """The file by which it is known goes last. The config stays."""
        paths = [path for path in _COPIED_PROGRAM if exists(path)]
        paths.sort(key=lambda path: path != "/firmware")
        while paths:
            path = paths[-1]
            inside = os.listdir(path) if os.stat(path)[0] & _DIRECTORY else []
            if inside:
                paths += [
                    path + "/" + name for name in sorted(inside, key=lambda name: name != "recovery.mpy")
                ]
            else:
                os.remove(paths.pop())
                yield
        self._has_copied_program = False
