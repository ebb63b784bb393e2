"""A value that makes no sense is damage even under a right checksum. It is named, and the file is kept."""

import errno
import json
from functools import reduce
from operator import getitem

import pytest

from pig_box.core.table.reader import Reader
from pig_box.core.table.result import SEASON
from tests.samples import FORMAT_2, FORMAT_3, sample_files
from tests.store.device import Device, fault
from tests.store.facts import entries_in, sealed
from tests.table import Table

W = "6 6 bank"
RESULTS, TOTALS, PEOPLE, TABLE = "results-000000.txt", "totals.txt", "people.txt", "table.txt"


@pytest.fixture(scope="module")
def files():
    """Ada and Bob have won two games each, and a swap and a new evening wait for the next."""
    table = Table().set(target=10, names=["Ada", "Bob"]).press(f"roll {W} " * 4, "# 9 0 3 roll # 0 3 roll")
    return table.wait(10).storage.files


def with_value(files, name, line, path, value):
    entries = [entry.decode() for entry in entries_in(files[name])]
    start = min(at for at in map(entries[line].find, "[{") if at >= 0)
    values = json.loads(entries[line][start:])
    reduce(getitem, path[:-1], values)[path[-1]] = value
    entries[line] = entries[line][:start] + json.dumps(values, separators=(",", ":"))
    return files | {name: sealed(*entries) if name.startswith("game") else b"".join(map(sealed, entries))}


def wins(table):
    return {row.holder.name: row.wins for row in table.standings(SEASON)}


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ([0], 12),
        ([1], "game one"),
        ([1], "a" * 17),
        ([3], "27.3.2026"),
        ([3], "2026-3-27"),
        ([3], "year-mo-da"),
        ([4], "chess"),
        ([6], "never"),
        ([8], 2),
        ([9], 2),
        ([11], 3),
        ([13], []),
        ([13, 0, 0], "Ada"),
        ([13, 0, 1], "A\nda"),
        ([13, 0, 3], "genius"),
        ([13, 0, 4], 1.5),
        ([13, 0, 14], [["genius", 0, 0, 0]]),
        *(([13, 0, 14], [["", *(0.5 if at == bad else 0 for at in range(3))]]) for bad in range(3)),
        ([14], {"place": [3, 0]}),
        ([15], {"void": "wxyz"}),
        ([15], {"1": "abcd"}),
        ([15], {"void": "abcd" * 9}),
    ],
)
def test_a_bad_result_is_worked_out_again_from_its_journal(files, path, value):
    bad = with_value(files, RESULTS, 2, path, value)
    table = Table(Device(bad))
    assert (wins(table), table.box.reader.notices) == ({"Ada": 2, "Bob": 2}, [("results_damaged", RESULTS)])
    after = table.wait(10).storage.files
    assert (after[RESULTS], after[RESULTS + ".damaged-1"]) == (files[RESULTS], bad[RESULTS])


@pytest.mark.parametrize("kept", [slice(-1), slice(1, None), slice(0)], ids=["end", "opening", "all"])
def test_results_that_lack_a_line_are_damaged(files, kept):
    reader = Reader(Device(files | {RESULTS: b"".join(files[RESULTS].splitlines(True)[kept])}))
    assert (len(list(reader.results())), reader.notices) == (4, [("results_damaged", RESULTS)])


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (["began"], "by chance"),
        (["begins"], 3),
        (["first"], 3),
        (["date"], "Friday"),
        (["line_up", 0], 9),
        (["line_up", 1, 0, 1], "x" * 41),
        (["line_up", 1, 0], ["sly", "", 0, ""]),
        (["line_up", 1, 0], ["10000", "", 0, ""]),
        (["settings"], {"target": 5}),
    ],
)
def test_a_journal_with_a_bad_opening_is_left_and_its_result_stays(files, path, value):
    table = Table(Device(with_value(files, "game-000004.txt", 0, path, value)))
    assert table.box.reader.notices == [("game_unreadable", "game-000004.txt")]
    assert wins(table) == {"Ada": 2, "Bob": 2}


@pytest.mark.parametrize(
    "entry", ['set {"begins":3}', 'set {"date":"Friday"}', 'set {"target":50}', "bank 1"]
)
def test_an_entry_that_is_not_legal_where_it_stands_is_damage(files, entry):
    name = "game-000004.txt"
    table = Table(Device(files | {name: sealed(*entries_in(files[name]), entry)}))
    assert (table.notices, table.status["winner"]) == (["game_damaged"], 1)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (["game", 0], 5),
        (["filed"], 5),
        (["newest"], 10**9),
        (["unfiled"], [0]),
        (["unfiled"], [5]),
        (["redo"], [[5, 0]]),
        (["dropped"], "none"),
        (["plans", 0, 2], 3),
        (["plans", 0, 4], ["Ada"]),
        (["plans", 0, 5], 9),
        (["plans", 0, 6, 0, 0], "one"),
    ],
)
def test_with_a_bad_table_the_newest_game_is_opened(files, path, value):
    table = Table(Device(with_value(files, TABLE, 0, path, value)))
    assert (table.box.reader.notices, table.box.reader.match.number) == ([("table_lost", TABLE)], 4)
    assert (wins(table.wait(10).restart()), table.notices) == ({"Ada": 2, "Bob": 2}, [])


@pytest.mark.parametrize(
    ("field", "value"), [("number", 1), ("name", ""), ("id", "Bob"), ("id", None), ("into", "Ada")]
)
def test_a_bad_person_is_met_again_in_their_games(files, field, value):
    adas = Reader(Device(files)).people.all[0].id
    table = Table(Device(with_value(files, PEOPLE, 2, [field], adas if value is None else value)))
    assert (table.notices, wins(table)) == (["people_damaged"], {"Ada": 2, "Bob": 2})


@pytest.mark.parametrize("name", [PEOPLE, "results-000010.txt", TOTALS])
def test_a_file_of_a_later_version_is_named_and_never_replaced(name):
    files = sample_files(FORMAT_3)
    opening, *entries = entries_in(files[name])
    files[name] = b"".join(map(sealed, [opening.replace(b" 3 ", b" 4 ", 1), *entries]))
    table = Table(Device(files))
    table.standings(SEASON)
    table.press("# 8 roll 1 bank # 8 roll").wait(10).box.catch_up()
    assert [detail for _, detail in table.box.reader.notices] == [f"{name} (a newer Pig Box wrote it)"]
    assert table.storage.files[name] == files[name]


@pytest.mark.parametrize(
    ("change", "notice"),
    [
        (lambda files: {name: files[name] for name in files if name != TOTALS}, "results_missing"),
        (lambda files: files | {TOTALS: files[TOTALS][:-20]}, "results_damaged"),
        (lambda files: with_value(files, TOTALS, 1, [6], "nine"), "results_damaged"),
    ],
)
def test_lost_totals_are_named_and_the_other_games_count(change, notice):
    reader = Reader(Device(change(sample_files(FORMAT_3))))
    assert [each.number for each in reader.results() if not each.is_totals] == list(range(10, 17))
    assert reader.notices[0] == (notice, TOTALS)


@pytest.mark.parametrize("name", [TOTALS, "results-000010.txt"])
def test_a_file_that_storage_fails_to_give_is_named_with_the_cause(name):
    def failing(action, file):
        if (action, file) == ("read", name):
            raise fault(errno.EIO)

    device = Device(sample_files(FORMAT_3))
    device.before = failing
    reader = Reader(device)
    reader.result(10)
    assert reader.notices == [("game_unreadable", f"{name} (Input/output error)")]


def test_format_2s_people_outlive_their_files_first_line():
    files = sample_files(FORMAT_2)
    names = [each.name for each in Reader(Device(files)).people.everyone]
    reader = Reader(Device(files | {PEOPLE: files[PEOPLE].split(b"\n", 1)[1]}))
    assert ([each.name for each in reader.people.everyone], reader.notices) == (
        names,
        [("people_damaged", PEOPLE)],
    )
