"""What the eraser and the list of people refuse, and what they leave alone."""

from itertools import pairwise

import pytest

from pig_box.core.game.position import Refused
from pig_box.core.table.people import MOST_PEOPLE
from pig_box.core.table.result import EVENING
from pig_box.core.table.seats import box, guest
from pig_box.core.table.writer import Writer
from pig_box.host.memory import MemoryStorage
from tests.table import Table

W = "6 6 bank"


@pytest.fixture
def table():
    """Ada has beaten a guest and Bob twice, and is in a third game with them."""
    table = Table().set(target=10, drinks="sip", names=["Ada", "", "Bob"], sober=["Bob"], seats=3)
    return table.press(f"roll {W} roll 1 1 {W} roll 5").wait(10)


@pytest.fixture
def club(table):
    return table.box.writer.club


def refusal(change, *arguments):
    with pytest.raises(Refused) as raised:
        change(*arguments)
    return raised.value.reason, raised.value.detail


def seats(table, number):
    return [(each.seat.who.name or each.seat.who.id, each.seat.sober) for each in result(table, number).seats]


def result(table, number):
    table.box.flush()
    return table.restart().box.reader.result(number)


def test_ids_differ_even_if_the_randomness_is_stuck():
    writer = Writer(MemoryStorage(), lambda limit: 7, lambda: None)
    assert len({writer.club.meet(f"No. {count}").id for count in range(20)}) == 20
    ids = set()
    for _ in range(20):
        writer.start_with([guest()])
        ids.add(writer.reader.match.id)
    assert [len(id) for id in ids] == [12] * 20


def test_a_name_belongs_to_one_person(table, club):
    ada, bob = table.box.reader.people.all
    assert refusal(club.rename, ada, "BOB") == ("name_taken", "BOB")
    eva = club.meet("Eva")
    club.merge(eva, ada)
    club.meet("EVA")
    assert refusal(club.split, eva) == ("name_taken", "Eva")
    assert (ada.name, bob.name, eva.into) == ("Ada", "Bob", ada.id)


def test_a_full_list_takes_nobody_new_and_nobody_back(table, club):
    eva = club.meet("Eva")
    club.merge(eva, table.box.reader.people.called("Ada"))
    for count in range(MOST_PEOPLE - 2):
        club.meet(f"No. {count}")
    assert refusal(club.meet, "One more") == refusal(club.split, eva) == ("too_many_people", MOST_PEOPLE)
    assert club.meet("ada").name == "Ada"


def test_two_who_are_playing_each_other_cannot_be_one(table, club):
    ada, bob = table.box.reader.people.all
    assert refusal(club.merge, ada, bob)[0] == refusal(club.merge, ada, ada)[0] == "both_playing"


@pytest.mark.parametrize("one", [False, True])
@pytest.mark.parametrize("other", [False, True])
def test_two_who_are_merged_are_sober_if_either_was_and_hidden_if_both_were(club, one, other):
    eva, ema = club.meet("Eva"), club.meet("Ema")
    club.mark(eva, one, one)
    club.mark(ema, other, other)
    club.merge(eva, ema)
    assert (ema.sober, ema.retired) == (one or other, one and other)


@pytest.mark.parametrize("number", [1, 3], ids=["a past game", "the game in play"])
def test_seats_that_make_no_sense_are_refused(table, club, number):
    ada = table.box.reader.people.called("Ada").holder
    assert {refusal(club.reseat, number, {place: ada})[0] for place in (-1, 3)} == {"no_such_seat"}
    assert refusal(club.reseat, number, {1: ada, 2: ada}) == ("name_twice", "Ada")
    assert refusal(club.reseat, number, {1: box("sly")})[0] == "name_twice"
    assert [refusal(club.void, other, True) for other in (0, 4)] == [("no_such_game", 0), ("no_such_game", 4)]
    assert seats(table, number) == [("Ada", False), ("2", False), ("Bob", True)]


@pytest.mark.parametrize("number", [1, 3], ids=["a past game", "the game in play"])
def test_a_guest_stays_who_they_are_and_the_other_seats_change(table, club, number):
    club.reseat(number, {0: guest(), 1: guest(), 2: club.meet("Eva").holder})
    assert seats(table, number) == [("1", False), ("2", False), ("Eva", False)]


def test_one_who_played_keeps_the_sober_mark_that_they_had_in_that_game(table, club):
    bob = table.box.reader.people.called("Bob")
    club.mark(bob, sober=False)
    club.reseat(1, {0: bob.holder})
    assert seats(table, 1) == [("Bob", True), ("2", False), ("Ada", False)]


@pytest.mark.parametrize("swap", [{0: "Bob"}, {1: "Ada"}])
def test_the_box_keeps_its_seat_when_those_behind_it_swap(swap):
    table = Table().set(target=10, names=["Ada", "Bob"], bots=["person", "sly"]).press(f"roll {W} roll")
    club = table.box.writer.club
    club.reseat(1, {place: club.meet(name).holder for place, name in swap.items()})
    assert [(each.seat.who.name, each.seat.strength) for each in result(table, 1).seats] == [
        ("Bob", ""),
        ("Ada", "sly"),
    ]


def test_those_who_wait_for_a_seat_stay_unless_they_turn_out_to_have_one():
    table = Table().set(names=["Ada", "Bob", "Cyril", "Dana"], seats=2).press("roll 5")
    club = table.box.writer.club
    club.reseat(1, {1: club.meet("Cyril").holder})
    assert [seat.who.name for seat in table.box.reader.line_up.seats if seat.who.name] == [
        "Ada",
        "Cyril",
        "Dana",
    ]


def test_each_correction_reaches_a_league_that_was_counted(table, club):
    for number, wins in ((1, 1), (2, 0)):
        table.standings(EVENING)
        club.void(number, True)
        assert sum(row.wins for row in table.standings(EVENING)) == wins


def test_a_correction_leaves_a_history_by_which_two_boxes_know_the_later_one(table, club):
    histories = []
    for count in range(10):
        club.set_date(1, f"2026-03-1{count}")
        histories.append(table.box.reader.result(1).edits["date"])
    assert [len(each) // 4 for each in histories] == [1, 2, 3, 4, 5, 6, 7, 8, 8, 8]
    assert all(later[:-4] == earlier[-28:] for earlier, later in pairwise(histories))
    club.set_date(2, "2026-03-11")
    assert result(table, 2).edits["date"] != histories[0]
