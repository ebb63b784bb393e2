"""What is written when: as little as may be under a key, and every result once there is time."""

import pytest

from pig_box.core.store.files import game_numbers
from pig_box.core.table.reader import Reader
from pig_box.core.table.result import SEASON
from tests.samples import FORMAT_1, FORMAT_2, FORMAT_3, sample_files
from tests.store.device import Device, Private, fault
from tests.table import Table

W = "6 6 bank"
RESULTS = "results-000000.txt"
on_both_boards = pytest.mark.parametrize("board", [lambda device: device, Private], ids=["pi", "pico"])


def watched(device):
    """The files that are written from now on."""
    written = []
    device.before = lambda action, name: (
        action in ("write", "rename", "remove") and name != "unfinished.tmp" and written.append(name)
    )
    return written


def failing(device, *step):
    def before(*now):
        if now == step:
            raise fault()

    device.before = before


def ada_and_bob(storage):
    return Table(storage).set(target=10, names=["Ada", "Bob"])


def filed(storage):
    ledger = Reader(storage).ledger
    return [number for number in range(40) if ledger.get(number)]


@on_both_boards
def test_a_move_writes_only_its_journal_and_a_start_writes_nothing(board):
    table = ada_and_bob(board(Device())).press(f"roll {W} roll").wait(10)
    written = watched(table.storage)
    assert not table.restart().box.busy
    table.press("2 3 bank 4 * 1").wait(10).restart().wait(10)
    assert written == ["game-000002.txt"] * 6


def test_on_a_pico_a_rematch_writes_only_its_journal_and_the_rest_waits():
    table = ada_and_bob(Private(Device())).press(f"roll {W}").wait(10)
    written = watched(table.storage)
    table.press("roll")
    assert written == ["game-000002.txt"]
    table.wait(10)
    assert written[1:] == ["table.txt"]


@on_both_boards
@pytest.mark.parametrize("games", [1, 3, 12, 23])
def test_with_time_every_result_is_stored_and_then_the_box_rests(board, games):
    table = ada_and_bob(board(Device())).press(f"roll {W} " * games, "roll 5").restart()
    written = watched(table.storage)
    assert not table.wait(10).box.busy
    assert filed(table.storage) == list(range(1, games + 1))
    assert len([name for name in written if name.startswith("results")]) == games // 10 + 1
    sequence = Reader(table.storage).sequence
    assert [number for number in range(1, games + 2) if not sequence.is_filed(number)] == [games + 1]


def test_the_stored_result_of_the_game_on_the_table_follows_its_win():
    table = ada_and_bob(Device()).press("roll 6 6")

    def stored(keys):
        result = Reader(table.press(keys).wait(10).storage).ledger.get(1)
        return result and (result.winner, result.seats[0].score)

    assert [stored(keys) for keys in ("", "bank", "*", "* *")] == [None, (0, 12), (None, 0), None]
    table.press("5 bank").box.catch_up()
    assert stored("") == (None, 5)


@pytest.mark.parametrize("name", ["game-000002.txt", RESULTS])
def test_what_storage_fails_to_give_is_filed_at_the_next_game_and_the_box_rests_till_then(name):
    table = ada_and_bob(Device()).press(f"roll {W}").wait(10).press(f"roll {W} " * 3, "roll")
    failing(table.storage, "read", name)
    assert not table.restart().wait(10).box.busy
    assert table.notices == ["game_unreadable"]
    failing(table.storage)
    table.press(f"# * {W} roll").wait(10)
    assert (filed(table.storage), Reader(table.storage).notices) == ([1, 2, 3, 4, 5], [])


def test_people_whom_only_old_results_name_are_met_again_without_being_asked_for():
    table = ada_and_bob(Device()).press(f"roll {W}").set(names=["Cyril", "Dana"]).press(f"roll {W} " * 2)
    files = table.wait(10).storage.files
    del files["people.txt"], files["game-000001.txt"]
    people = Table(Device(files)).wait(10).restart().box.reader.people
    assert sorted(each.name for each in people.all) == ["Ada", "Bob", "Cyril", "Dana"]


@pytest.mark.parametrize("sample", [FORMAT_1, FORMAT_2, FORMAT_3])
def test_an_upgrade_is_made_once(sample):
    table = Table(Device(sample_files(sample))).wait(10)
    assert not table.box.reader.sequence.is_upgraded
    written = watched(table.storage)
    assert (table.restart().box.writer.busy, table.wait(10).notices, written) == (False, [], [])


def test_games_are_taken_back_and_made_again_one_after_another():
    table = ada_and_bob(Device()).press("roll 2 # 8 roll 3 # 8 roll 4 # 8 roll 5")
    rounds = [table.press(keys).restart().status["round"] for keys in ["* *"] * 3 + ["# 2 # 2"] * 3]
    assert rounds == [4, 3, 2, 3, 4, 5]
    assert table.press("# 2").refusal == "nothing_to_redo"


def test_a_game_that_is_taken_back_before_its_first_move_gives_its_number_to_the_next():
    table = ada_and_bob(Device()).press(f"roll {W} roll {W} roll * # 5 roll roll 5")
    assert (game_numbers(table.storage), table.restart().box.reader.match.number) == ([1, 2, 3], 3)


@pytest.mark.parametrize("theirs", [False, True], ids=["deleted", "another's"])
def test_going_back_stops_at_setup_if_the_game_before_is_gone(theirs):
    files = ada_and_bob(Device()).press(f"roll {W} roll").storage.files
    del files["game-000001.txt"]
    files |= (
        {"game-000001.txt": Table(seed=1).press("roll 5").storage.files["game-000001.txt"]} if theirs else {}
    )
    table = Table(Device(files)).press("*")
    assert (table.status["phase"], table.box.reader.match.number) == ("setup", 2)


def test_a_won_game_whose_number_another_journal_takes_keeps_its_result_and_its_plan():
    table = ada_and_bob(Device()).press(f"roll {W} # 0 4 roll").wait(10)
    table.box.writer.club.void(1, True)
    table.box.flush()
    table.storage.write("game-000001.txt", 0, Table(seed=1).press("roll").storage.files["game-000001.txt"])
    reader = table.press("A").wait(10).restart().box.reader
    assert [(each.number, each.void, each.winner) for each in reader.results()] == [(2, True, 0)]
    assert (reader.match.number, reader.next_begins) == (2, SEASON)


def test_a_write_that_lacks_room_gets_one_old_journal_at_a_time_and_no_foreign_one():
    table = ada_and_bob(Private(Device())).press(f"roll {W} " * 8).wait(10)
    table.storage.write("game-000001.txt", 0, b"a builder's notes\n")
    assert all(table.box.make_room("game-000003.txt") for _ in range(3))
    assert game_numbers(table.storage) == [1, 3, 6, 7, 8]
    assert [table.box.make_room("table.txt") for _ in range(3)] == [True, True, False]
    assert (game_numbers(table.storage), filed(table.storage)) == ([1, 7, 8], list(range(1, 9)))


@pytest.mark.parametrize("step", [("read", "game-000002.txt"), ("rename", RESULTS)])
def test_no_journal_goes_while_its_result_cannot_be_stored(step):
    table = ada_and_bob(Private(Device())).press(f"roll {W} " * 5).restart()
    failing(table.storage, *step)
    assert not table.box.make_room()
    assert game_numbers(table.storage) == [1, 2, 3, 4, 5]
