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
    assert calendar(fold(fold(pig_box))) == before


def test_folding_does_not_sum_across_imported_totals(pig_box):
    there = play(pig_box.beside("there"), "Cyril,Dan", 9)
    there("press # 0 4 roll")
    fold(play(there, "Cyril,Dan", 3))
    play(pig_box, "Ada,Bob", 2)(f"import {there.data}")
    before = calendar(play(pig_box, "Ada,Bob", 15))
    assert calendar(fold(fold(pig_box))) == before


def test_games_that_may_be_in_the_totals_are_asked_about(pig_box):
    backup = play(pig_box, "Ada,Bob", 4).copy("backup")
    play(backup, "Ada,Cyril", 2)
    before = fold(play(pig_box, "Ada,Bob", 8)).league()
    question = pig_box.refused(f"import {backup.data}")
    assert "games 1 to 6 may count here already" in question
    assert "--already-here 1-6 for all, or --already-here none" in question
    assert "is no game's number" in pig_box.refused(f"import {backup.data} --already-here 4-1")
    assert "Imported 2 games" in pig_box(f"import {backup.data} --already-here 1-4")
    assert pig_box.league() == before | {"Ada": (14, 7), "Cyril": (2, 1)}
    play(backup, "Ada,Cyril", 1)
    assert "Imported 1 game" in pig_box(f"import {backup.data}")


def test_totals_that_may_hold_games_of_this_box_are_asked_about(pig_box):
    pico = play(pig_box.beside("pico"), "Ada,Bob", 9)
    pig_box(f"import {pico.data}")
    fold(play(pico, "Ada,Bob", 3))
    assert "totals of 9 games (numbered 9)" in pig_box.refused(f"import {pico.data}")
    for slip, unasked in {"0": "0", "1-5": "1-5", "9,99": "99", "9-999999": "10-999999"}.items():
        assert f"has {unasked}, which" in pig_box.refused(f"import {pico.data} --already-here {slip}")
    assert "could not be matched" not in pig_box(f"import {pico.data} --already-here 9")
    assert pig_box.league() == pico.league()


@pytest.mark.parametrize("folds", ["here", "there"])
@pytest.mark.parametrize("change", ["void 2", "amend 2 names=Cyril", "people"])
def test_totals_that_differ_from_their_games_on_the_other_box_are_named(pig_box, folds, change):
    there = play(pig_box, "Ada,Bob", 12).copy("there")
    folded = pig_box if folds == "here" else there
    folded(change)
    fold(folded)
    said = pig_box(f"import {there.data}")
    assert ("could not be matched" in said) == (pig_box.league() != there.league()) == (change != "people")


def test_totals_of_guests_are_asked_about_though_the_boxes_know_nobody_in_common(pig_box):
    there = play(pig_box.beside("there"), "", 5)
    pig_box(f"import {there.data}")
    fold(play(there, "Ada,Bob", 7))
    fold(play(pig_box, "Cyril,Dan", 7))
    assert "totals of 9 games" in pig_box.refused(f"import {there.data}")


def test_two_full_picos_that_have_never_met_need_no_question(pig_box):
    there = fold(play(pig_box.beside("there"), "Ada,Bob", 12))
    fold(play(pig_box, "Ada,Bob", 12))
    for box, source in ((pig_box, there), (there, pig_box), (pig_box, there)):
        box(f"import '{source.data}'")
        assert box.league() == {"Ada": (24, 12), "Bob": (24, 12)}


def test_two_boxes_that_keep_meeting_need_no_question_as_one_folds(pig_box):
    pico = fold(play(pig_box.beside("pico"), "Ada,Bob", 24))
    play(pig_box, "Ada,Cyril", 2)
    for meeting in range(1, 4):
        pig_box(f"import {pico.data}")
        pico(f"import '{pig_box.data}'")
        assert pig_box.league()["Ada"][0] == 14 + 12 * meeting
        assert pico.league() == pig_box.league()
        fold(play(pico, "Ada,Bob", 10))
        play(pig_box, "Ada,Cyril", 2)


def test_a_correction_that_totals_cannot_take_is_named(pig_box):
    there = play(pig_box, "Ada,Bob", 12).copy("there")
    there("void 2")
    assert "has corrected its game 2" in fold(pig_box)(f"import {there.data}")


def test_numbers_that_are_in_step_by_chance_do_not_make_a_folded_game_new(pig_box):
    there = play(pig_box.beside("there"), "Ada,Cyril", 4)
    there(f"import '{play(pig_box, 'Ada,Bob', 6).data}'")
    pig_box(f"import {play(there, 'Ada,Cyril', 3).data}")
    before = fold(play(pig_box, "Ada,Bob", 2)).league()
    assert "no new game" in pig_box(f"import {fold(there).data}")
    assert pig_box.league() == before


def test_results_that_were_lost_after_a_fold_come_back_from_a_backup(pig_box):
    backup = play(pig_box, "Ada,Bob", 23).copy("backup")
    fold(pig_box)
    for lost in pig_box.data.glob("*-00001?.txt"):
        lost.unlink()
    assert "Imported 10 games" in pig_box(f"import {backup.data}")
    assert pig_box.league() == backup.league()
