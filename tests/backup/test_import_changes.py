"""`pig-box import`: who is who, and what was corrected on the other box since."""

import pytest

AGAIN = "press roll 6 6 bank"


@pytest.fixture
def met(here, there):
    """Each has imported the other's game."""
    here(f"import {there.data}")
    there(f"import '{here.data}'")

    def again():
        said = here(f"import {there.data}")
        files = here.files()
        assert "Taken over" not in here(f"import {there.data}")
        assert here.files() == files
        return said

    return again


def sober(box):
    return {person["name"] for person in box.json("people --json")["people"] if person["sober"]}


def test_a_new_ada_is_not_the_one_who_was_renamed(here, there, met):
    there("people rename Ada 'Ada K'")
    there.play("names=Ada,Cyril")
    assert "Ada is now called Ada K." in met()
    assert here.league() == there.league() == {"Ada": (1, 1), "Ada K": (2, 1), "Cyril": (2, 1), "Bob": (1, 0)}


def test_two_people_can_swap_their_names(here, there, met):
    for names in ("Ada X", "Cyril Ada", "X Cyril"):
        there(f"people rename {names}")
    met()
    assert here.league() == there.league()


def test_a_name_that_someone_else_has_here_joins_no_two_people(here, there, met):
    here("people rename Cyril Dan")
    there.play("names=Dan,Cyril")
    assert "The other box's Dan is not the same person as Dan here, and is added as Dan (2)." in met()
    assert (here.league()["Dan"], here.league()["Dan (2)"]) == ((2, 1), (1, 1))
    here("people add Eva")
    there("people rename Bob Eva")
    assert "Bob is called Eva there, but someone here has that name." in met()


def test_people_whom_a_third_box_keeps_apart_stay_apart_from_then_on(here, there):
    third = here.beside("third")
    third(f"import {there.data}")
    third("people rename Ada Adina")
    third(f"import '{here.data}'")
    here(f"import {there.data}")
    third.play("names=Adina,Ada")
    assert "is not the same person as Ada here" in here(f"import {third.data}")
    assert here.games("game", "names")[1] == (3, "Adina,Ada")
    assert "Ada and Adina are one person there, but not here." in third(f"import '{here.data}'")


@pytest.mark.parametrize("was_unmarked", [False, True])
@pytest.mark.parametrize("marked", ["here", "there"])
def test_sober_on_either_box_is_sober_when_two_are_first_matched(here, there, marked, was_unmarked):
    box, other = (here, there) if marked == "here" else (there, here)
    box("set sober=Ada")
    if was_unmarked:
        other("set sober=Ada")
        other("set sober=")
    assert ("Ada is sober" in here(f"import {there.data}")) == (marked == "there")
    here(f"import {there.data}")
    there(f"import '{here.data}'")
    assert sober(here) == sober(there) == {"Ada"}
    there("set sober=")
    assert "Ada is not sober." in here(f"import {there.data}")
    assert sober(here) == set()


@pytest.mark.parametrize(
    ("change", "said", "inverse"),
    [
        ("void 1", "Game 2 is struck out.", "void --undo 1"),
        ("amend 1 names=Dan,Ada", "Game 2 was played by Dan, Ada.", "amend 1 names=Cyril,Ada"),
        ("amend 2 names=Bob,Ada", "Game 1 was played by Bob, Ada.", "amend 2 names=Ada,Bob"),
        ("amend 2 names=,Bob", "Game 1 was played by a guest, Bob.", "amend 2 names=Ada,Bob"),
        ("amend 1 date=2026-03-27", "Game 2 is dated 2026-03-27.", "amend 1 date=none"),
        ("people rename Cyril Cyda", "Cyril is now called Cyda.", "people rename Cyda Cyril"),
        ("people rename Cyril Bob", "Cyril is merged into Bob.", "people split Cyril"),
    ],
)
def test_a_correction_is_taken_over_and_so_is_its_inverse(here, there, met, change, said, inverse):
    before, old = here.league(), there.copy("old")
    there(change)
    assert said in met()
    assert here.league() == there.league()
    assert "Taken over" not in here(f"import {old.data}")
    there(inverse)
    assert "Taken over" in met()
    assert here.league() == before


def test_a_game_that_was_corrected_on_the_table_needs_no_journal_to_be_taken_over(here, there, met):
    there("amend 1 names=Dan,Ada")
    there("press roll")
    (there.data / "game-000001.txt").unlink()
    assert "Game 2 was played by Dan, Ada." in met()
    assert here.league() == there.league()


def test_a_new_season_at_a_shared_game_and_a_retirement_are_taken_over(here):
    here(AGAIN)
    there = here.copy("there")
    there("amend 2 new-season=yes")
    there("people retire Bob")
    said = here(f"import {there.data}")
    assert "  Bob is retired.\n  Game 2 begins a season.\n" in said
    assert here.story() == there.story()


def test_a_correction_that_was_made_only_here_stays(here, there, met):
    here("void 2")
    here("people rename Cyril Cyda")
    before = here.story()
    assert met() == "There is no new game to import.\nSkipped 2 games that this box already has.\n"
    assert here.story() == before


def test_what_was_changed_on_both_boxes_is_named_until_they_agree(here, there, met):
    here("people rename Cyril Cyda")
    there("people rename Cyril Cyrda")
    here("amend 2 date=2026-03-01")
    there("amend 1 date=2026-03-02")
    before, said = here.story(), met()
    assert "Cyda is called Cyrda there." in said
    assert "Game 2 is dated 2026-03-01 here. There it is game 1, and is dated 2026-03-02." in said
    assert here.story() == before
    here("people rename Cyda Cyrda")
    here("amend 2 date=2026-03-02")
    assert "disagree" not in met()
    there("people rename Cyrda Cyril")
    assert "Cyrda is now called Cyril." in met()


def test_the_latest_of_many_corrections_wins(here, there, met):
    for _ in range(4):
        for _ in range(2):
            there("void 1")
            there("void --undo 1")
        there("void 1")
        assert "is struck out" in met()
        there("void --undo 1")
        assert "Game 2 counts." in met()


def test_an_evening_that_was_redated_there_moves_here_too(pig_box, on):
    on("2026-03-20")
    there = pig_box.play("names=Ada,Bob", "2 roll 6 6 bank roll 6 6 bank").copy("there")
    there("amend 2 date=2026-03-13 new-evening=yes")
    pig_box(f"import {there.data}")
    assert pig_box.games("game", "evening") == there.games("game", "evening") == [(2, 1), (1, 2)]
