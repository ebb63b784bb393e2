"""Files that are torn, damaged, missing or from another version."""

import pytest

from pig_box.core.table.reader import Reader
from pig_box.core.table.result import SEASON
from pig_box.core.table.writer import Writer
from tests.store.device import Device
from tests.store.facts import sealed
from tests.table import Table

FIRST, SECOND, SETTINGS = "game-000001.txt", "game-000002.txt", "settings.txt"
WIN = "6 " * 17 + "bank"


def played(*keys):
    return Table(Device()).set(names=["Ada", "Bára"], sound="off").press(*keys).storage.files


def opened(files, name=None, change=None):
    return Table(Device({**files, name: change(files[name])} if name else files))


@pytest.mark.parametrize(
    "torn", [b"thr", b"throw 2 3 0123", b"\0" * 19, b"throw 2\0\0\0", b'set {"names":["Ada","B\xc3']
)
def test_a_torn_end_is_ignored_and_cut_off_before_the_next_move(torn):
    table = opened(played("roll 6 bank 4"), FIRST, lambda whole: whole + torn)
    assert (table.status["round"], table.notices) == (4, [])
    assert table.press("5").storage.files == played("roll 6 bank 4 5")


@pytest.mark.parametrize(
    "change",
    [
        lambda whole: whole.replace(b"throw 2 4", b"throw 2 5"),
        lambda whole: b"".join(line for line in whole.splitlines(True) if b"throw 2 4" not in line),
        lambda whole: whole[:-54] + b"\0" * 54,
        lambda whole: whole[:-54] + b"\xff" * 54,
        lambda whole: whole[:-54] + b"x" * 54,
    ],
)
def test_damage_inside_keeps_a_copy_resumes_from_the_last_good_record_and_says_so(change):
    files = played("roll 6 bank 4 3 bank")
    table = opened(files, FIRST, change)
    assert "Save damaged" in table.text
    assert (table.scores, table.status["current"], table.status["round"]) == ([6, 0], 1, 0)
    assert table.storage.files[FIRST + ".damaged-1"] == change(files[FIRST])
    assert "damaged" not in table.press("2 bank").restart().text
    assert table.scores == [6, 2]


def test_a_second_damage_gets_a_copy_of_its_own_however_long_the_file():
    files = played("roll", "2 1 " * 250)
    first = opened(files, FIRST, lambda whole: whole[:-30] + b"?" + whole[-29:]).storage.files
    second = opened(first, FIRST, lambda whole: whole[:500] + b"?" + whole[501:]).storage.files
    assert [len(second[f"{FIRST}.damaged-{count}"]) for count in (1, 2)] == [
        len(files[FIRST]),
        len(first[FIRST]),
    ]


def test_with_no_room_for_the_copy_the_damaged_file_stays_as_it_is():
    files = played("roll 6 bank 4")
    files[FIRST] = files[FIRST].replace(b"throw 1 6", b"throw 1 5")
    device = Device(files)
    device.room = device.used()
    table = Table(device).press("* 3 roll 2")
    assert "NOT SAVED" in table.text
    assert device.files[FIRST] == files[FIRST]
    device.room = None
    assert table.press("2").restart().status["round"] == 4
    assert device.files[FIRST + ".damaged-1"] == files[FIRST]


@pytest.mark.parametrize("content", [b"", b"\0" * 300, b"{}", sealed("pig-box-settings 4 {}")])
def test_bad_settings_are_set_aside_and_the_game_goes_on_under_its_own(content):
    table = opened(played("roll 6 bank"), SETTINGS, lambda whole: content)
    assert "Settings damaged" in table.text
    assert (table.scores, table.playing) == ([6, 0], ["Ada", "Bára"])
    assert table.box.reader.settings.sound == "off"
    assert table.storage.files[SETTINGS + ".damaged-1"] == content
    assert "damaged" not in table.restart().text


@pytest.mark.parametrize(
    ("change", "notices"),
    [
        (lambda whole: sealed("pig-box-journal 4 {}", "toss 1"), ["game_newer"]),
        (lambda whole: b"pig-box-journal 12\n\x01\x02", ["game_newer"]),
        (lambda whole: whole.replace(b"journal 3", b"journal 4"), ["game_unreadable"]),
        (lambda whole: b"\0" * len(whole), ["game_unreadable"]),
        (lambda whole: whole.replace(b"\n", b"\r"), ["game_unreadable"]),
        (lambda whole: b"", ["game_missing"]),
    ],
)
def test_a_journal_that_makes_no_sense_is_left_untouched(change, notices):
    files = played("roll", WIN, "roll roll 4")
    table = opened(files, SECOND, change)
    assert (table.notices, table.status["phase"]) == (notices, "won")
    table.press("roll * # 5 roll roll 5").restart()
    assert (table.notices, table.status["round"]) == ([], 5)
    assert table.storage.files[SECOND] == change(files[SECOND])


def test_start_up_does_the_same_work_however_many_games_are_stored():
    def start_up(games):
        table, calls = (
            Table(Device()).set(target=10).press("roll", "6 6 bank roll roll " * games).wait(10),
            [],
        )
        table.storage.before = lambda action, name: calls.append(action)
        assert table.restart().box.reader.match.number == games + 1
        return calls

    assert start_up(42).count("size") == start_up(2).count("size")
    assert "names" not in start_up(2)


def test_old_games_may_be_deleted_and_the_records_stay():
    files = Table(Device()).press("1 roll", WIN, "roll roll 5").wait(10).storage.files
    del files[FIRST]
    table = opened(files).wait(10)
    assert (table.status["round"], table.box.reader.league.record()) == (5, 1)


def test_a_new_game_is_never_numbered_just_ahead_of_one_that_was_copied_in():
    files = played("roll 4")
    table = opened({**files, "game-000003.txt": files[FIRST]})
    assert table.press("# 5 roll roll 6").restart().status["round"] == 6


def test_a_damaged_line_of_the_people_costs_no_other_and_the_league_is_counted_again():
    table = Table(Device()).set(names=["Ada", "Bára", "Cyril"], sober=[2])
    files = table.press("roll", WIN, "roll roll 5").wait(10).storage.files
    damaged = opened(files, "people.txt", lambda whole: whole.replace(b'"number":2', b'"number":7'))
    assert damaged.notices == ["people_damaged"]
    reader = damaged.wait(10).restart().box.reader
    assert [(each.number, each.name, each.sober) for each in reader.people.everyone] == [
        (1, "Ada", False),
        (3, "Cyril", True),
        (4, "Bára", False),
    ]
    assert [(row.holder.name, row.games, row.wins) for row in damaged.standings(SEASON)] == [
        ("Ada", 2, 1),
        ("Bára", 2, 0),
    ]
    assert (damaged.notices, "people.txt.damaged-1" in damaged.storage.files) == ([], True)


@pytest.mark.parametrize("change", [lambda whole: b"", lambda whole: whole[: whole.index(b"person {")]])
def test_people_that_were_cut_off_are_missed_and_the_sober_stay_sober(change):
    files = Table(Device()).set(names=["Ada", "Bára"], sober=[1]).press("roll").storage.files
    table = opened(files, "people.txt", change)
    assert table.notices == ["people_damaged"]
    assert [person.sober for person in table.box.reader.people.everyone] == [False, True]


def test_a_game_that_the_box_cannot_start_with_is_passed_over_and_left_alone():
    device = Device(played("roll", WIN, "roll roll 5"))
    before, writer = device.files[SECOND], Writer(device, lambda limit: 0, lambda: None, pass_over=True)
    assert (writer.reader.notices, writer.reader.match.number) == ([("game_unreadable", SECOND)], 1)
    writer.rematch()
    assert writer.flush()
    assert (Reader(device).match.number, device.files[SECOND]) == (3, before)
