"""A small storage gives up journals, and then folds results into totals. The league stays as it is."""

from random import Random

import pytest

from pig_box.core.table import room
from pig_box.core.table.reader import Reader
from pig_box.core.table.result import EVENING, SEASON
from pig_box.core.table.standings import Calendar
from pig_box.core.table.standings import Table as Sums
from pig_box.core.table.totals import TotalsFile
from tests.seeds import seeds
from tests.store.cuts import READS
from tests.store.device import Device, Private
from tests.table import Table


def played(chance, games=45):
    table = Table(Private(Device())).set(target=10, drinks="sip", names=["Ada", "Bob", "Cyril"])
    for _ in range(games):
        table.press(chance.choice(["", "", "", "", "# 0 3 roll", "# 0 3 roll", "# 0 4 roll"]))
        table.press(
            "# 8", *chance.sample("123", chance.randint(1, 3)), "roll", "1 " * chance.randrange(5), "6 6 bank"
        )
    table.box.writer.club.void(3, True)
    return table


def seasons(storage):
    """Every season's sums, with and without rivals, and the number of the last evening."""
    reader, calendar, sums = Reader(storage), Calendar(), {}
    for result in reader.results():
        for alone in (False, True):
            sums.setdefault(
                (calendar.season if alone else calendar.advance(result)[1], alone), Sums(alone)
            ).add(result, reader.people)
    assert not reader.notices
    rows = {
        key: (each.games, {id: list(row.counts) for id, row in each.rows.items()})
        for key, each in sums.items()
    }
    return rows, calendar.evening


def boxs_league(table):
    league = table.restart().box.reader.league
    tables = [table.standings(kind) for kind in (EVENING, SEASON)]
    league.season_count()
    league.finish()
    tables += [league.standings(SEASON, back) for back in range(league.season_count())]
    return [[(row.holder.name, list(row.counts)) for row in rows] for rows in tables], league.record()


@pytest.mark.parametrize("seed", seeds(2, 8))
def test_every_step_of_making_room_keeps_the_league_through_a_power_cut(seed):
    chance = Random(seed)
    table = played(chance)
    if seed:
        table.box.writer.club.arrange([*range(1, 7), 41, 42, 43, *range(7, 41), 44, 45])
    table.press("# 8 1 roll").box.flush()
    device, before, cuts = table.storage, (seasons(table.storage), boxs_league(table)), []
    device.before = lambda action, name: (
        action in ("rename", "remove") and cuts.append(device.after_cut(chance))
    )
    while table.box.make_room():
        pass
    assert sorted(name for name in device.files if name[0] in "gr") == [
        "game-000045.txt",
        "game-000046.txt",
        "results-000040.txt",
    ]
    assert [text for text, _ in table.box.reader.notices] == ["results_folded"] * 4
    assert (seasons(device), boxs_league(table)) == before
    assert all(seasons(left) == before[0] for left in cuts[::3])


def test_results_past_the_limit_are_folded_while_journals_are_left(monkeypatch):
    monkeypatch.setattr(room, "MOST_RESULTS", 20)
    table = played(Random(0)).wait(10)
    while "totals.txt" not in table.storage.files:
        assert table.box.make_room()
    assert "game-000010.txt" in table.storage.files
    assert "results-000000.txt" not in table.storage.files


def folded(table):
    while table.box.make_room():
        pass
    return table


def test_a_merge_is_taken_back_after_its_games_were_folded():
    table = Table(Private(Device())).set(target=10, names=["Ada", "Bob", "Cyril"])
    table.press("# 8 1 3 roll 6 6 bank # 8 2 3 roll 6 6 bank " * 6).wait(10)
    ada, bob, _ = table.box.reader.people.all
    table.box.writer.club.merge(bob, ada)
    assert folded(table).box.reader.result(1) is None
    table.box.writer.club.split(bob)
    assert {row.holder.name: row.wins for row in table.standings(SEASON)} == {"Ada": 6, "Bob": 6, "Cyril": 0}


def test_a_journal_stays_until_its_result_is_stored_again():
    table = Table(Private(Device())).set(target=10).press("2 roll 6 6 bank").wait(10)
    older = table.storage.files["results-000000.txt"]
    table.press("roll 6 6 bank " * 4).wait(10).storage.write("results-000000.txt", 0, older)
    assert "game-000002.txt" not in folded(table.restart()).storage.files
    assert [result.number for result in Reader(table.storage).results()] == [1, 2, 3, 4, 5]


def test_folding_keeps_a_records_holder_and_a_better_record_replaces_it():
    table = Table(Private(Device())).set(target=10, names=["Ada"]).press("1 roll 2 1 6 6 bank")
    folded(table.press("roll 2 1 2 1 6 6 bank " * 11).wait(10))
    totals = TotalsFile(table.storage)
    ((key, (turns, game, holder)),) = totals.records.items()
    assert (turns, game, holder.name, totals.folded) == (2, 1, "Ada", 9)
    for better, kept in ((3, 0, None), 2), ((2, 5, None), 2), ((1, 7, None), 1):
        totals.add_records({key: better})
        assert (totals.records[key][0], totals.changed) == (kept, kept == 1)


def test_totals_of_more_people_than_fit_a_line_count_each_game_once():
    table = Table(Private(Device())).set(target=10)
    for game in range(15):
        table.set(names=[f"{game} a", f"{game} b", f"{game} c"], seats=3).press("roll 6 6 bank # 5 roll")
    before = seasons(table.wait(10).storage)
    assert len(TotalsFile(folded(table).storage).by_number[9]) == 2
    assert seasons(table.storage) == before


def test_later_folds_go_on_with_the_same_sum_and_a_season_starts_another():
    table = Table(Private(Device())).set(target=10, names=["Ada", "Bob"]).press("2")
    folded(table.press("roll 6 6 bank " * 24, "# 0 4 roll", "roll 6 6 bank " * 18).wait(10))
    totals = TotalsFile(table.storage).by_number
    assert {number: [each.games for each in sums] for number, sums in totals.items()} == {24: [24], 39: [15]}


def test_a_write_that_lacks_room_folds_nothing():
    table = played(Random(0)).wait(10)
    while table.box.make_room("table.txt"):
        pass
    assert "game-000043.txt" not in table.storage.files
    assert ("totals.txt" in table.storage.files, table.box.reader.result(1).number) == (False, 1)


def test_a_journal_whose_result_is_stored_goes_with_no_write():
    table, changes = played(Random(0)).wait(10), []
    table.press("# 0 6 9 1 roll").box.flush()
    table.storage.before = lambda action, name: action in READS or changes.append((action, name))
    assert table.box.make_room()
    assert changes == [("remove", "game-000001.txt"), ("sync_directory", "")]
