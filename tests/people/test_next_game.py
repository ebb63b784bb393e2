"""Who plays next, and who begins: a plan follows what happens in the game after it was made."""

from random import Random

import pytest

from pig_box.core.game.position import Refused
from pig_box.core.table.seats import LineUp, Seat, guest
from tests.seeds import seeds
from tests.table import Table

W = "6 6 bank"
NAMES = ["Ada", "Bob", "Cyril", "Dana", "Eva", "Filip", "Gita", "Hugo", "Iva"]


def playing(count):
    table = Table().set(target=10, names=NAMES[:count], seats=count)
    for name in NAMES:
        table.box.writer.club.meet(name)
    return table.press("roll")


def next_up(table):
    table.box.flush()
    line_up = table.restart().box.reader.next_line_up
    return [line_up.name(place) for place in range(line_up.count)]


def come_or_go(table, name, comes=None):
    table.box.writer.seating.come_or_go(table.box.reader.people.called(name).holder, comes)


def plan(table, names):
    seats = [Seat(table.box.reader.people.called(name).holder) for name in names]
    table.box.writer.seating.plan(LineUp(seats, len(seats)))


def reopened(count, planned):
    """The next game was planned on the won screen, and then the win was taken back."""
    table = playing(count).press(W)
    plan(table, planned)
    table.box.writer.undo()
    return table


@pytest.mark.parametrize(
    ("count", "planned", "changes", "expected"),
    [
        (3, "Cyril Bob Ada", "Bob", "Cyril Ada"),
        (3, "Cyril Bob Ada", "Ada", "Cyril Bob"),
        (3, "Cyril Bob Ada", "Cyril Bob", "Ada"),
        (3, "Cyril Bob Ada", "Dana", "Cyril Bob Ada Dana"),
        (3, "Eva Bob Ada", "Dana", "Eva Bob Ada Dana"),
        (2, "Eva Dana Bob Ada", "Cyril", "Eva Dana Cyril Bob Ada"),
        (2, "Cyril Bob Ada", "Cyril", "Cyril Bob Ada"),
        (3, "Bob", "Dana Bob", "Dana"),
        (3, "Bob", "Bob", "Bob"),
        (3, "Iva Hugo Gita Filip Eva Cyril Bob Ada", "Dana", "Iva Hugo Gita Filip Eva Cyril Bob Ada"),
        (3, "Iva Hugo Gita Filip Eva Cyril Bob Ada", "Dana Bob", "Iva Hugo Dana Gita Filip Eva Cyril Ada"),
    ],
)
def test_whoever_comes_or_goes_in_a_reopened_game_does_so_in_the_planned_one(
    count, planned, changes, expected
):
    table = reopened(count, planned.split())
    for name in changes.split():
        come_or_go(table, name, name not in table.playing)
    assert next_up(table) == expected.split()


@pytest.mark.parametrize("seed", seeds(3, 20))
def test_comings_and_goings_after_a_win_are_taken_back_one_by_one_through_restarts(seed):
    chance, table = Random(seed), playing(4).press(W)
    before = []
    for name in chance.choices(NAMES[1:8], k=8):
        before.append(next_up(table))
        come_or_go(table, name)
        assert set(next_up(table)) == set(before[-1]) ^ {name}
    while before:
        assert next_up(table.press("*")) == before.pop()
    assert (table.status["phase"], table.press("*").status["phase"]) == ("won", "playing")


@pytest.mark.parametrize(
    ("seats", "bots", "hidden", "expected"),
    [
        (3, [], "Ada", ["Bob", "Cyril"]),
        (3, [], "Cyril", ["Ada", "Bob"]),
        (2, [], "Ada", ["Bob"]),
        (1, [], "Ada", ["Player 1"]),
        (2, [], "Cyril", ["Ada", "Bob"]),
        (3, ["person", "sly"], "Bob", ["Ada", "Box", "Cyril"]),
        (8, [], "Hugo", NAMES[:7]),
    ],
)
def test_one_who_is_hidden_has_no_seat_in_the_next_game_not_even_a_spare_one(seats, bots, hidden, expected):
    table = Table().set(names=NAMES[: max(3, seats)], seats=seats, bots=bots)
    table.box.writer.club.mark(table.box.reader.people.called(hidden), retired=True)
    assert next_up(table) == expected
    assert hidden not in [seat.who.name for seat in table.box.reader.next_line_up.seats]


@pytest.mark.parametrize(
    ("names", "first"),
    [
        ("Ada Bob Cyril", "Bob"),
        ("Cyril Ada Bob", "Ada"),
        ("Ada Cyril", "Cyril"),
        ("Bob Cyril", "Bob"),
        ("Ada Dana Cyril", "Dana"),
        ("Dana Bob Cyril", "Bob"),
        ("Dana Ada Bob Cyril", "Dana"),
        ("Ada", "Ada"),
    ],
)
def test_the_one_after_ada_begins_the_rematch_of_a_game_that_she_began(names, first):
    table = playing(3).press(W)
    plan(table, names.split())
    assert table.press("roll").playing == names.split()
    assert table.playing[table.status["current"]] == first


def test_only_those_who_went_home_from_the_game_in_play_have_gone():
    table = playing(4).press("# 4 2 roll # 9 3 roll")
    assert [table.box.reader.has_gone(seat) for seat in range(4)] == [False, False, True, False]
    assert next_up(table) == ["Ada", "Bob", "Dana"]


def test_a_line_up_takes_eight_and_nobody_twice():
    table = Table().set(names=["Ada", "Bob"])
    writer, (ada, _) = table.box.writer, [seat.who for seat in table.box.reader.next_line_up.seated]
    for holders, reason in ([guest()] * 9, "table_full"), ([ada, guest(), ada], "name_twice"):
        with pytest.raises(Refused) as refusal:
            writer.start_with(holders)
        assert (refusal.value.reason, table.status["phase"]) == (reason, "setup")
    writer.start_with([ada] + [guest()] * 7)
    assert len({player["name"] for player in table.status["players"]}) == 8
