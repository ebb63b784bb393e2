"""No move that was shown is lost, and none is invented. Run with -s for the counts."""

from random import Random

import pytest

from pig_box.core.game.moves import KINDS
from pig_box.core.store.files import SCRATCH
from pig_box.core.table.reader import Reader
from pig_box.host.platform import host_writer
from tests.seeds import seeds
from tests.store.cuts import Cuts, Lost
from tests.store.device import Device, Private
from tests.store.facts import game_facts
from tests.table import Table, random_keys

# Every kind of record, and every way in and out of a game that has no move.
EVENING = [
    "# 6 2 2 0 roll 2 roll * roll",
    "6 5 bank 4 1 hold:next 3 * # 2 # 4 3 roll # 3 1 9 roll # 4 1 roll # 4 1 roll # 3 1 next 8 roll",
    "# 5 roll * 6 6 6 6 bank roll * * # 2 roll # 5 roll 1 roll 6 6 6 6 bank roll 1 2",
    "# 8 0 2 roll 0 3 roll 0 4 roll roll 4 # 9 2 roll 6 6 6 bank # 9 2 roll # 0 3 roll roll 5 * * # 2",
    "# 6 8 3 roll # 0 4 roll # 8 2 1 roll 2 5 bank roll 0 5 bank # 5 bank roll # 6 8 1 roll",
    # Each way to correct the league, and its way back.
    "# 0 6 2 1 roll # 0 6 2 1 roll # 0 6 2 2 1 3 roll # 0 6 1 2 1 3 roll # 0 6 2 3 roll # 0 6 1 4 roll",
    "# 0 4 roll # 0 4 bank # 0 7 3 roll # 0 5 2 * 2 roll bank # 0 5 1 bank roll # *",
]


@pytest.mark.long
def test_ten_thousand_power_cuts():
    chance = Random(0)
    cuts = Cuts(chance, lambda device: chance.choice([device, Private(device)]))
    cuts.play(EVENING)
    seed = 0
    while min(cuts.made("first"), cuts.made("again")) <= 10_000:
        seed += 1
        cuts.play([f"# 6 2 {seed % 3 + 1} 0 roll", *random_keys(Random(seed), 150)])
    print(f"\n{cuts.count.total()} cuts in {seed + 1} evenings:", dict(sorted(cuts.count.items())))
    for action in ("write", "sync", "rename", "remove", "sync_directory", "shown"):
        assert cuts.count["first", action]
    for action in ("write", "sync", "rename", "sync_directory"):
        assert cuts.count["again", action]


def test_the_evening_has_every_kind_of_move_and_whole_games():
    table = Table().press(*EVENING)
    journals = [content for name, content in table.storage.files.items() if name.startswith("game")]
    kinds = {line.split()[0].decode() for content in journals for line in content.splitlines()}
    assert kinds >= {*KINDS, "undo", "redo"} - {"fall"}
    people = table.storage.files["people.txt"]
    assert (b'"into":"' in people, b"retired" in people, table.box.reader.people.merges) == (True, True, 2)
    assert {field for each in table.box.reader.results() for field in each.edits} == {
        "void",
        "seats",
        "begins",
    }


class Without:
    """A device that the box never asks for some of its syncs."""

    def __init__(self, device, dropped):
        self._device, self._dropped, self._written = device, dropped, False

    def __getattr__(self, name):
        return getattr(self._device, name)

    def write(self, *arguments):
        self._written = True
        self._device.write(*arguments)

    def sync(self, name):
        kind = "new file" if name == SCRATCH else "move" if self._written else "start-up"
        if kind != self._dropped:
            self._device.sync(name)

    def sync_directory(self):
        if self._dropped != "directory":
            self._device.sync_directory()


@pytest.mark.parametrize("dropped", ["move", "new file", "directory", "start-up"])
def test_the_cuts_find_a_missing_sync(dropped):
    cuts = Cuts(Random(0), lambda device: Without(device, dropped))
    with pytest.raises(Lost):
        cuts.play(EVENING * 3)


def test_the_same_cuts_pass_with_every_sync():
    cuts = Cuts(Random(0), lambda device: Without(device, None))
    cuts.play(EVENING)
    assert cuts.count["first", "sync"] > 50


@pytest.mark.parametrize("seed", seeds(1, 3))
def test_a_journal_cut_at_any_byte_opens_at_its_last_whole_move(seed):
    table, after = Table(), {}  # the game as it stood, by its file's name and length
    for key in f"2 roll {EVENING[1]} 2 2 1 5 bank".split() + random_keys(Random(seed), 100 * seed):
        if match := table.press(key).box.reader.match:
            after[match.journal.name, match.size] = game_facts(match)
    name = max(after, key=lambda file: file[1])[0]
    whole = bytes(table.storage.files[name])
    assert whole.count(b"\n") > 15
    for size in range(len(whole) + 1):
        device = Device({name: whole[:size], "people.txt": table.storage.files["people.txt"]})
        writer, kept = host_writer(device), whole.rfind(b"\n", 0, size + 1) + 1
        assert set(writer.reader.notices) <= {("table_lost", "table.txt")}  # it was left out
        if not kept:
            assert writer.reader.phase == "setup"
        elif (name, kept) in after:  # one key can write two entries
            assert game_facts(writer.reader.match) == after[name, kept]
        if writer.reader.phase == "playing":
            writer.type_throws(not writer.reader.match.by_throws)
            assert writer.flush()
            assert device.files[name].startswith(whole[:kept])
            again = Reader(device)
            assert (again.match.entries, again.notices) == (writer.reader.match.entries, [])
