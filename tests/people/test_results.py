"""What a stored result says of its game, and the order in which results stand."""

from random import Random

import pytest

from pig_box.core.game.moves import BANK, THROW, Move
from pig_box.core.table import order
from pig_box.core.table.reader import Reader
from pig_box.core.table.result import EVENING, SEASON
from tests.seeds import seeds
from tests.table import Table

W = "6 6 bank"


def filed(keys, **settings):
    """The first game's result, once its journal is gone."""
    table = Table(today=lambda: "2026-03-27").set(target=10, names=["Ada", "Bob"], **settings)
    table.press(keys, "# 8 roll 2").wait(10)
    del table.storage.files["game-000001.txt"]
    return table.restart().box.reader.result(1)


@pytest.mark.parametrize(
    ("keys", "marks"),
    [
        (f"2 roll {W}", set()),
        (f"2 roll # 3 2 5 roll {W}", {"fixed"}),
        ("2 roll 5 bank # 5 bank roll", {"called"}),
        ("2 roll # 3 2 5 roll # 5 bank roll", {"fixed", "called"}),
        (f"1 roll {W}", {"could_set_record", "alone"}),
        ("1 roll 5 bank", {"alone"}),
        ("1 roll # 3 1 5 roll 6 bank", {"fixed", "alone"}),
        (f"1 roll # 9 2 roll {W}", set()),
    ],
)
def test_a_result_says_how_its_game_went(keys, marks):
    result = filed(keys)
    names = ("fixed", "called", "damaged", "could_set_record", "alone", "void")
    assert {name for name in names if getattr(result, name)} == marks
    assert (result.date, result.first, result.rules, result.target) == ("2026-03-27", 0, "classic", 10)


def test_a_game_that_was_copied_from_paper_and_called_counts_in_the_league():
    table = Table().set(names=["Ada", "Bob"]).press("2 roll # 3 1 4 0 roll # 3 2 5 5 roll # 5 bank roll")
    assert [(row.holder.name, row.finished, row.wins) for row in table.standings(SEASON)] == [
        ("Bob", 1, 1),
        ("Ada", 1, 0),
    ]


def test_a_result_has_each_seats_figures():
    result = filed("3 roll 4 1 3 2 bank 1 # 4 3 roll 6 6 bank", drinks="sip", sober=["Bob"])
    assert [
        (
            each.score,
            each.turns,
            each.pig_outs,
            each.best_turn,
            each.biggest_loss,
            each.drinks,
            each.sitting_out,
        )
        for each in result.seats
    ] == [
        (12, 2, 1, 12, 4, [1, 0, 0], False),
        (5, 1, 0, 5, 0, [0, 0, 0], False),
        (0, 1, 1, 0, 0, [1, 0, 0], True),
    ]
    assert (result.standings(), [each.changed_hands for each in result.seats]) == ([0, 1, 2], [False] * 3)


@pytest.mark.parametrize(("first", "then"), [("person", "simple"), ("simple", "person")])
def test_a_seat_that_changed_hands_gives_each_their_turns_and_the_win_to_the_last(first, then):
    table = Table().set(target=30, names=["Ada", "Bob"], bots=["person", first]).press("2 roll")
    for face in (1, 4, 1, 1):
        table.box.writer.play(Move(THROW, table.status["current"], face))
    table.set(bots=["person", then])
    for move in [Move(THROW, 1, 6)] * 5 + [Move(BANK, 1)]:
        table.box.writer.play(move)
    result = table.box.reader.result(1)
    shares = {each.holder.name or "Box": each for each in result.shares(table.box.reader.people)}
    early, late = ("Bob", "Box") if first == "person" else ("Box", "Bob")
    assert [(shares[name].pig_outs, shares[name].wins, shares[name].best_turn) for name in (early, late)] == [
        (1, 0, 0),
        (0, 1, 30),
    ]
    assert result.seats[1].changed_hands


@pytest.fixture(scope="module")
def many_games():
    table = Table().set(target=10, names=["Ada", "Bob"])
    return table.press(f"roll {W} " * 34).wait(10).storage.files


@pytest.mark.parametrize("seed", seeds(6, 40))
def test_games_stand_in_any_order_that_they_are_given_whichever_files_are_gone(many_games, seed, monkeypatch):
    monkeypatch.setattr(order, "_MOST_HELD", 5)
    chance, table, numbers = Random(seed), Table(), list(range(1, 35))
    table.storage.files = dict(many_games)
    for _ in range(2):
        for _ in range(4):
            start, to = chance.randrange(34), chance.randrange(34)
            moved, numbers[start : start + 3] = numbers[start : start + 3], []
            numbers[to:to] = moved
        table.restart().box.writer.club.arrange(numbers)
        assert table.box.flush()
        assert [each.number for each in Reader(table.storage).results()] == numbers
    first = chance.choice([0, 10, 20])
    for name in [f"results-{first:06d}.txt", *(f"game-{first + at:06d}.txt" for at in range(10))]:
        table.storage.files.pop(name, None)
    left = [number for number in numbers if not first <= number < first + 10]
    assert [each.number for each in Reader(table.storage).results()] == left


def test_the_league_reads_no_further_back_than_it_is_asked():
    table = Table().set(target=10, names=["Ada", "Bob"])
    table.press(f"roll {W} " * 3, "# 0 4 roll", f"roll {W} " * 2, "# 0 3 roll", f"roll {W} " * 2).restart()
    league = table.box.reader.league
    assert [row.games for row in table.standings(EVENING)] == [2, 2]
    assert (league.standings(SEASON), league.season_count()) == (None, None)
    assert [row.games for row in table.standings(SEASON)] == [4, 4]
    league.finish()
    assert [[row.games for row in league.standings(SEASON, back)] for back in range(3)] == [
        [4, 4],
        [3, 3],
        [],
    ]
    table.press("# 0 4 roll", f"roll {W}").wait(10).press(f"roll {W}")
    assert (league.season_count(), [row.games for row in league.standings(SEASON)]) == (3, [2, 2])


def test_the_league_knows_who_has_met_also_in_games_since_it_counted():
    table = Table().set(target=10, names=["Ada", "Bob", "Cyril"]).press(f"# 8 1 2 roll {W} roll {W}")
    league, (ada, _, cyril) = table.box.reader.league, table.box.reader.people.all
    assert league.have_met(ada, cyril) is None
    league.finish()
    assert league.have_met(ada, cyril) is False
    for keys in (f"# 8 1 3 roll {W}", f"# 8 1 2 roll {W}", f"roll {W}"):
        table.press(keys)
        assert league.have_met(ada, cyril) is True


def test_to_equal_the_record_is_no_new_record():
    table = Table().set(target=10).press(f"1 roll 1 {W}").wait(10)
    assert table.box.reader.league.sets_record()
    assert not table.press(f"roll 1 {W}").wait(10).box.reader.league.sets_record()
    assert table.press(f"roll {W}").wait(10).box.reader.league.sets_record()


@pytest.mark.parametrize(("language", "first"), [("en", "Chris"), ("cs", "Hana")])
def test_equals_stand_in_the_alphabet_of_the_boxs_language(language, first):
    table = Table().set(target=10, names=["Hana", "Chris"], language=language).press(f"roll {W} roll {W}")
    assert table.standings(EVENING)[0].holder.name == first
