"""An old directory becomes one of today's, whenever the power fails and whichever journals are gone."""

from random import Random

import pytest

from pig_box.core.table.reader import Reader
from pig_box.core.table.result import SEASON
from pig_box.core.table.standings import Calendar
from pig_box.core.table.status import status
from tests.samples import FORMAT_1, FORMAT_2, sample_files
from tests.store.cuts import READS
from tests.store.device import Device, Private
from tests.table import Table


def without(sample, *gone):
    return {name: content for name, content in sample_files(sample).items() if name[-6:-4] not in gone}


def story(storage):
    reader, calendar = Reader(storage), Calendar()
    games = [
        (
            each.number,
            calendar.advance(each),
            each.void,
            [(row.holder.name, row.counts) for row in each.shares(reader.people)],
        )
        for each in reader.results()
    ]
    people = [(each.number, each.name, each.sober, each.retired) for each in reader.people.everyone]
    return status(reader), reader.next_line_up.stored(), reader.settings.stored, people, games, reader.notices


@pytest.mark.parametrize(
    "wrap", [pytest.param(lambda device: device, marks=pytest.mark.long), Private], ids=["pi", "pico"]
)
@pytest.mark.parametrize(
    "files",
    [
        without(FORMAT_1),
        pytest.param(without(FORMAT_2), marks=pytest.mark.long),
        without(FORMAT_2, "01", "02"),
        pytest.param(without(FORMAT_2, "03", "04"), marks=pytest.mark.long),
    ],
    ids=["1", "2", "2 without its first games", "2 with a gap"],
)
def test_the_upgrade_survives_a_power_cut_at_every_write(files, wrap):
    chance, device, cuts = Random(0), Device(files), []
    before = story(Device(files))
    device.before = lambda action, name: (
        action in READS or cuts.extend(device.after_cut(chance) for _ in range(3))
    )
    Table(wrap(device)).wait(10)
    assert len(cuts) > 40
    for left in [*cuts, device.after_worst_cut()]:
        assert story(left) == before
        Table(wrap(left)).wait(10)
        for name in sorted(name for name in files if name.startswith("game"))[:-1]:
            left.remove(name)
        assert story(left) == before


def test_games_that_format_2_had_removed_count_as_finished_with_two_points_a_win():
    files = without(FORMAT_2, "01", "02", "03", "04")
    table = Table(Device(files)).press("# 8 1 roll # 6 1 1 roll").wait(10)
    league = table.box.reader.league
    rows = [
        (row.holder.name, row.finished, row.wins, row.points, row.sips) for row in league.standings(SEASON, 1)
    ]
    assert rows == [
        ("Ada", 2, 2, 4, 0),
        ("Barbora", 1, 0, 0, 1),
        ("Čeněk", 2, 0, 0, 0),
        ("Dušan", 2, 0, 0, 3),
    ]
    assert (league.season_count(), league.record()) == (2, 2)


def test_format_1_keeps_the_records_of_games_that_it_had_removed():
    table = Table(Device(without(FORMAT_1, "01", "02", "03"))).wait(10).restart()
    table.press("# 8 1 roll # 6 1 2 roll # 6 2 3 0 roll").wait(10)
    assert table.box.reader.league.record() == 3


def test_the_loss_of_format_2s_people_is_named():
    files = sample_files(FORMAT_2)
    del files["people.txt"]
    assert Reader(Device(files)).notices == [("people_missing", "people.txt")]


def test_a_full_storage_gives_up_old_journals_and_keeps_their_results():
    device = Device(sample_files(FORMAT_2))
    before, device.room = story(device), device.used()
    table = Table(Private(device))
    assert not table.box.saved
    while "game-000004.txt" in device.files:
        assert table.box.make_room("table.txt")
    device.room = device.used() + 3000
    assert table.wait(6000).box.saved
    assert story(device.after_worst_cut()) == before
