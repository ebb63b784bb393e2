"""What a clock adds: dates, and the end of an evening. A Pi may get its clock late, or never."""

import pytest

from pig_box.core.box import RETRY_MS
from pig_box.core.table.result import EVENING, SEASON
from tests.store.device import Device
from tests.table import Table

W = "6 6 bank"
HOUR = 3600
FRIDAY, SATURDAY = "2026-03-27", "2026-03-28"


class Clocked(Device):
    """Its files have times. `today` is None while the clock cannot be trusted."""

    def __init__(self):
        super().__init__()
        self.now, self.today, self.times = 1_000_000, FRIDAY, {}

    def clock(self):
        return self.today and self.now

    def modified(self, name):
        return self.times.get(name)

    def sync(self, name):
        super().sync(name)
        self.times[name] = self.now

    def rename(self, old, new):
        super().rename(old, new)
        self.times[new] = self.now


def friday(keys, today=FRIDAY):
    device = Clocked()
    device.today = today
    return Table(device, today=lambda: device.today).set(target=10).press(keys).wait(10)


def switched_on(table, seconds_later, today):
    table.storage.now += seconds_later
    table.storage.today = today
    return table.restart()


def clock_is_set(table):
    table.storage.today = SATURDAY
    return table.wait(RETRY_MS)


def games(table):
    table.box.catch_up()
    return [(each.date, each.begins) for each in table.restart().box.reader.results()]


@pytest.mark.parametrize(("pause", "begins"), [(8 * HOUR - 1, 0), (8 * HOUR, EVENING)])
def test_eight_hours_switched_off_end_the_evening(pause, begins):
    table = switched_on(friday(f"roll {W}"), pause, SATURDAY)
    assert (table.status["phase"], table.box.writer.evenings.offered) == ("won", False)
    assert games(table.press(f"roll {W}")) == [(FRIDAY, 0), (SATURDAY, begins)]


@pytest.mark.parametrize("today", [SATURDAY, None], ids=["at once", "late"])
def test_an_unfinished_game_is_left_when_the_evening_is_over(today):
    table = clock_is_set(switched_on(friday("roll 5"), 20 * HOUR, today))
    assert (table.status["phase"], table.box.reader.next_begins) == ("setup", EVENING)
    assert table.press("*").status["round"] == 5


@pytest.mark.parametrize(("pause", "begins"), [(HOUR, 0), (20 * HOUR, EVENING)])
def test_a_clock_that_comes_late_dates_the_games_since_the_start(pause, begins):
    table = switched_on(friday(f"roll {W}"), pause, None).press(f"roll {W} roll {W} roll 5")
    assert clock_is_set(table).status["round"] == 5
    assert games(table.press(W)) == [(FRIDAY, 0), (SATURDAY, begins), (SATURDAY, 0), (SATURDAY, 0)]


def test_a_late_clock_leaves_a_season_that_was_begun_by_key():
    table = switched_on(friday(f"roll {W}"), 20 * HOUR, None).press(f"# 0 4 roll roll {W}")
    assert games(clock_is_set(table)) == [(FRIDAY, 0), (SATURDAY, SEASON)]


def test_a_late_clock_passes_over_a_game_that_was_taken_back():
    table = switched_on(friday(f"roll {W}"), 20 * HOUR, None).press("roll 5 *")
    assert games(clock_is_set(table).press(W)) == [(FRIDAY, 0), (SATURDAY, EVENING)]


def test_those_who_played_on_in_the_old_game_keep_it_and_the_next_begins_the_evening():
    table = clock_is_set(switched_on(friday("roll 5"), 20 * HOUR, None).press("6"))
    assert table.status["round"] == 11
    assert games(table.press(f"bank roll {W}")) == [(FRIDAY, 0), (SATURDAY, EVENING)]


def test_the_time_that_the_box_has_run_is_no_pause():
    table = switched_on(friday(f"roll {W}"), 7 * HOUR, None).wait(2 * HOUR * 1000)
    table.storage.now += 2 * HOUR
    assert clock_is_set(table).press("# *").box.reader.next_begins == 0


@pytest.mark.parametrize("slip", ["", "5 *"])
def test_a_game_that_waited_has_the_date_of_its_first_move_that_stands(slip):
    table = friday(f"roll {W} roll {slip}")
    table.storage.today = SATURDAY
    assert games(table.press(W)) == [(FRIDAY, 0), (SATURDAY, 0)]


@pytest.mark.parametrize(("then", "now"), [(None, None), (None, SATURDAY), (FRIDAY, None)])
@pytest.mark.parametrize(
    ("keys", "offered"),
    [(f"roll {W}", True), (f"roll {W} roll", True), (f"roll {W} # 0 3 roll", False), ("roll 5", False)],
)
def test_without_a_clock_at_both_ends_the_box_offers_an_evening_and_begins_none(then, now, keys, offered):
    table = friday(keys, then)
    before = table.status, table.box.reader.next_begins
    evenings = switched_on(table, 20 * HOUR, now).box.writer.evenings
    assert (table.status, table.box.reader.next_begins) == before
    assert (evenings.offered, evenings.awaits_clock) == (offered, then is not None)
