"""Carries the games between a Pico and a data directory. Neither way loses a move or a correction."""

from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from pig_box.backups.source import content_of, open_backup
from pig_box.core.store.files import first_result_in, is_stored, journal_name, number_of
from pig_box.core.store.formats import VERSION
from pig_box.core.table.reader import Reader
from pig_box.core.table.writer import Writer
from pig_box.errors import NOT_SAVED, Problem
from pig_box.host.platform import host_writer
from pig_box.host.staging import Staging, Track

from .connection import Connection
from .losses import Files, Loss, first_loss, in_memory

_BLOCK_BYTES = 4088  # what littlefs leaves of a block
_RESERVE_BLOCKS = 20  # a little more than the box keeps free, or it would remove the oldest at once
_SPARE_BLOCKS = 6  # for littlefs's directories, during a push
_FILES_IN_A_BLOCK = 8  # of a directory, at worst


@dataclass(frozen=True)
class Pushed:
    journals: int
    left_out: int


def read_directory(path: Path) -> Files:
    """A data directory or a backup."""
    with open_backup(path) as files:
        return {name: content_of(files, name) for name in files.names()}


def stored_files(storage: Staging) -> Files:
    return {
        name: storage.read(name, 0, storage.size(name) or 0) for name in storage.names() if is_stored(name)
    }


def fetch(pico: Connection, likely: Files, track: Track) -> Files:
    names = [name for name in pico.game_names() if is_stored(name)]
    return {name: pico.game_file(name, likely.get(name)) for name in track(names, "Reading")}


def pull(box: Files, here: Files, storage: Staging) -> None:
    """Makes the storage, which has `here`, what the box has, with the journals that the box has removed."""
    _refuse(first_loss(here, box), "the directory", "the Pico", "Push")
    ours, theirs = Reader(in_memory(here)), Reader(in_memory(box))
    folded = theirs.archive.totals().folded
    for name in here.keys() - box.keys():
        number = number_of(name)
        result, own = (theirs.result(number), ours.result(number)) if number else (None, None)
        is_folded = 0 < number <= folded or 0 <= first_result_in(name) <= folded > 0
        if not (is_folded or (result and own and result.id == own.id)):
            storage.remove(name)
    for name, content in box.items():
        if here.get(name) != content:
            storage.write(name, 0, content)


def push(pico: Connection, here: Files, track: Track) -> Pushed:
    """The results and the last two games go over in one step. Older journals follow, as far as they fit."""
    pico.require_format(VERSION)
    box = fetch(pico, here, track)
    _refuse(first_loss(box, here), "the Pico", "the directory", "Pull")
    on_box = Reader(in_memory(box))
    wanted, optional = _as_a_pico_needs_them(here, on_box)
    sent = [name for name in wanted if name not in optional and wanted[name] != box.get(name)]
    flash = _Flash(pico, _spare_journals(box, on_box), box)
    needed = sum(_blocks(wanted[name]) for name in sent) + _SPARE_BLOCKS
    if not flash.make_room(needed):
        raise Problem(
            "these games' results are more than the Pico has room for. Nothing was changed.", NOT_SAVED
        )
    stale = [name for name in box if name not in sent and box[name] != wanted.get(name)]
    pico.run("games.settle()\ngames.close()")
    pico.make_directory("incoming")
    for name in track(sent, "Writing"):
        pico.write(f"/incoming/{name}", wanted[name])
    pico.write("/incoming/ready", "".join(f"{name}\n" for name in stale).encode())
    pico.run("from firmware.incoming import finish\nfinish()")

    kept = {name: wanted[name] for name in optional if name in box and name not in stale}
    flash = _Flash(pico, list(kept), kept)
    for name in track([name for name in reversed(optional) if name not in kept], "Adding journals"):
        if not flash.make_room(_blocks(wanted[name]), _RESERVE_BLOCKS, below=number_of(name)):
            break
        pico.write(f"/games/{name}", wanted[name])
        kept[name] = wanted[name]
    left_out = len(optional) - len(kept)
    return Pushed(sum(number_of(name) > 0 for name in wanted) - left_out, left_out)


def _refuse(loss: Loss | None, loser: str, other: str, first: str) -> None:
    if loss and loss.is_conflict:
        raise Problem(
            f"the Pico and the directory disagree on {loss.words}, so nothing was changed. "
            "Make it the same on both, and try again. To see the Pico's, pull into a new directory."
        )
    if loss:
        raise Problem(
            f"{loser} has {loss.words} that {other} lacks, so nothing was changed. {first} it first. If both "
            "have something new, pull into a new directory, take that in with pig-box import, and push."
        )


def _keep_waiting(writer: Writer, on_box: Reader) -> None:
    """A new evening or season that waits on the Pico still does, unless a game that comes has begun it."""
    if on_box.next_begins > writer.reader.next_begins:
        known = {result.id for result in on_box.results()}
        coming = takewhile(lambda game: game.id not in known, writer.reader.newest_first())
        if not any(game.begins >= on_box.next_begins for game in coming):
            writer.evenings.begin(on_box.next_begins)


def _as_a_pico_needs_them(files: Files, on_box: Reader) -> tuple[Files, list[str]]:
    """The files with every result filed, and the journals that can be done without, the oldest first."""
    storage = in_memory(files)
    writer = host_writer(storage)
    _keep_waiting(writer, on_box)
    writer.catch_up()
    writer.flush()
    folded = writer.reader.archive.totals().folded
    wanted = {
        name: content
        for name, content in storage.files.items()
        if is_stored(name) and not (0 < number_of(name) <= folded or 0 <= first_result_in(name) < folded)
    }
    return wanted, _spare_journals(wanted, writer.reader)


def _spare_journals(files: Files, reader: Reader) -> list[str]:
    """Those that the box itself would give up, the oldest first."""
    kept_from = reader.match.after or reader.match.number if reader.match else 0
    numbers = sorted(number for number in map(number_of, files) if 0 < number < kept_from)
    return [journal_name(number) for number in numbers if reader.sequence.is_filed(number)]


def _blocks(content: bytes) -> float:
    return -(-len(content) // _BLOCK_BYTES) + 1 / _FILES_IN_A_BLOCK


class _Flash:
    """Keeps count of the free blocks, as to ask the board takes a walk through every file."""

    def __init__(self, pico: Connection, spare: list[str], files: Files) -> None:
        self._pico, self._spare, self._files = pico, spare, files
        self._free = 0.0

    def make_room(self, blocks: float, reserve: int = 0, below: float = float("inf")) -> bool:
        """Removes the oldest spare journals below a number, but none unless that is enough."""
        if self._free - reserve < blocks:
            self._free = self._pico.ask("flash.free()")
        doomed, gained = [], 0
        for name in self._spare:
            if self._free + gained - reserve >= blocks or number_of(name) >= below:
                break
            doomed.append(name)
            gained += (
                int(_blocks(self._files[name])) if len(self._files[name]) > 512 else 0
            )  # else it is inline
        if self._free + gained - reserve < blocks:
            return False
        for name in doomed:
            self._pico.run(f"os.remove('/games/{name}')")
            self._spare.remove(name)
            del self._files[name]
        self._free += gained - blocks
        return True
