"""A directory whose oldest games were folded into totals, as on a full Pico."""

import shutil

import pytest

from tests.backup.folding import fold
from tests.samples import FORMAT_3


def test_a_box_with_folded_totals_gains_nothing_from_its_own_backup(pig_box):
    shutil.copytree(FORMAT_3, pig_box.data)
    before = pig_box.story()
    assert "no new game" in pig_box(f"import {FORMAT_3}")
    assert pig_box.story() == before


def test_folded_totals_are_imported_once(pig_box):
    assert "totals of 9 older games" in pig_box(f"import {FORMAT_3}")
    assert "no new game" in pig_box(f"import {FORMAT_3}")
    assert pig_box.league()["Barbora"] == (10, 5)


def play(box, names, games, keys=""):
    return box.play(f"names={names}", "2 roll 6 6 bank" + f" {keys} roll 6 6 bank" * (games - 1))


def calendar(box):
    """Each season's league, and the numbers of the last game's evening and season."""
    evening, seasons = box.games("evening", "season")[-1]
    return [box.league(f"--season {number + 1}") for number in range(seasons)], evening


@pytest.mark.parametrize("dates", [("2026-05-01", "2026-03-01"), ("2026-03-01", "2026-03-01"), (None, None)])
@pytest.mark.parametrize(
    "between", ["", "# 0 3 roll", "# 0 4 roll"], ids=["rematches", "evenings", "seasons"]
)
def test_folding_imported_games_keeps_the_evenings_and_seasons(pig_box, on, dates, between):
    on(dates[1])
    there = play(pig_box.beside("there"), "Cyril,Dan", 3, between)
    on(dates[0])
    play(pig_box, "Ada,Bob", 2, between)(f"import {there.data}")
    before = calendar(play(pig_box, "Ada,Bob", 7))
    assert calendar(fold(pig_box)) == before


def test_folding_does_not_sum_across_imported_totals(pig_box):
    there = play(pig_box.beside("there"), "Cyril,Dan", 9)
    there("press # 0 4 roll")
    fold(play(there, "Cyril,Dan", 3))
    play(pig_box, "Ada,Bob", 2)(f"import {there.data}")
    before = calendar(play(pig_box, "Ada,Bob", 15))
    assert calendar(fold(pig_box)) == before
