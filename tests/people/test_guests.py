"""A guest's number is theirs for the evening, and nobody else gets it, whatever is changed meanwhile."""

import pytest

from pig_box.core.game.position import Refused
from pig_box.core.table.result import EVENING
from pig_box.core.table.seats import guest
from tests.table import Table

W = "6 6 bank"


@pytest.fixture
def table():
    """Ada and the guests 2, 3 and 4 have played, and guest 3 has gone home."""
    table = Table().set(target=10, names=["Ada"]).press(f"4 roll {W}")
    table.box.writer.seating.come_or_go(guest(3))
    return table.press("roll")


def numbers(table):
    table.box.flush()
    return [seat.who.name or int(seat.who.id) for seat in table.restart().box.reader.next_line_up.seated]


@pytest.mark.parametrize("won", ["2", W], ids=["in play", "won"])
@pytest.mark.parametrize(
    "change",
    [
        lambda writer: None,
        lambda writer: writer.seating.set_sober(1, True),
        lambda writer: writer.seating.set_strength(5, "sly"),
        lambda writer: writer.seating.give(0, writer.club.meet("Bob").holder),
        lambda writer: writer.seating.set_names(["Eva"] + [""] * 7),
        lambda writer: writer.club.reseat(2, {0: writer.club.meet("Bob").holder}),
        lambda writer: writer.club.mark(writer.club.meet("Ada"), sober=True),
        lambda writer: writer.start_with([guest(2), guest(4), writer.club.meet("Ada").holder]),
    ],
)
def test_the_number_of_one_who_has_gone_stays_free(table, won, change):
    change(table.press(won).box.writer)
    table.box.flush()
    table.restart().press("2 # 5 roll 5")
    assert sorted(each for each in numbers(table) if isinstance(each, int)) == [2, 4, 5, 6]


def test_a_guest_who_is_sent_home_by_mistake_comes_back_as_they_were(table):
    seating = table.box.writer.seating
    seating.set_sober(1, True)
    table.press(W)
    seating.come_or_go(guest(2))
    assert numbers(table) == ["Ada", 4]
    table.box.writer.seating.come_or_go(guest(2))
    assert (numbers(table), table.box.reader.next_line_up.seats[1].sober) == (["Ada", 2, 4], True)
    assert table.box.reader.next_line_up.gone == ["3"]


def test_nobody_comes_twice_or_goes_twice_and_the_last_one_stays(table):
    seating = table.press(W).box.writer.seating
    for holder, comes, reason in ((guest(2), True, "name_twice"), (guest(3), False, "no_such_seat")):
        with pytest.raises(Refused) as raised:
            seating.come_or_go(holder, comes)
        assert raised.value.reason == reason
    seating.come_or_go(guest(2))
    seating.come_or_go(guest(4))
    with pytest.raises(Refused) as raised:
        seating.come_or_go(table.box.reader.people.all[0].holder)
    assert (raised.value.reason, numbers(table)) == ("last_one_playing", ["Ada"])


def test_a_new_evening_numbers_guests_by_seat_and_keeps_their_marks(table):
    table.press(W).set(sober=[2], bots=["person", "sly"]).press("# 0 3 roll")
    seats = table.box.reader.next_line_up.seated[1:]
    assert [seat.stored() for seat in seats] == [["2", "", 0, "sly"], ["3", "", 1, ""]]


def test_a_sober_mark_waits_on_a_spare_seat(table):
    table.set(sober=[5]).press("2 # 5 roll 6")
    assert [seat.sober for seat in table.box.reader.next_line_up.seated] == [False] * 5 + [True]


def test_tonights_equals_are_people_then_guests_by_number_then_the_box():
    table = Table().set(target=10, names=["", "", "", "Zora"], bots=["person", "sly"]).press("4 roll")
    table.box.writer.seating.give(2, guest(10))
    table.box.writer.start_with([guest(9), *(seat.holder for seat in table.box.reader.line_up.seated)])
    rows = table.press(W).standings(EVENING)
    assert [(row.holder.name or row.holder.id, row.place) for row in rows] == [
        ("9", 1),
        ("Zora", 2),
        ("1", 2),
        ("10", 2),
        ("sly", 2),
    ]
