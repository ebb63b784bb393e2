"""`pig-box import`, between boxes that were played by key: games, evenings and seasons."""

import shutil
import zipfile

import pytest

from pig_box.core.table.people import MOST_PEOPLE
from pig_box.host.lock import hold
from tests.backup.cuts import FAULTS, each_cut
from tests.samples import FORMAT_1

AGAIN = "press roll 6 6 bank"  # a rematch, which its first mover wins
NEW_EVENING, NEW_SEASON = "press # 0 3 roll", "press # 0 4 roll"


def test_the_games_are_added_and_a_second_import_changes_no_byte(here, there):
    there(AGAIN)
    own, theirs = here.files()["game-000001.txt"], there.files()
    said = here(f"import {there.data}")
    assert said.startswith("Imported 2 games, as games 2 to 3.\nNew people: Cyril.\nTo take that back: ")
    assert here.games("names", "winner", "evening") == [
        ("Ada,Bob", 0, 1),
        ("Cyril,Ada", 0, 2),
        ("Cyril,Ada", 1, 2),
    ]
    assert here.league() == {"Ada": (3, 2), "Cyril": (2, 1), "Bob": (1, 0)}
    after = here.files()
    assert (
        here(f"import {there.data}")
        == "There is no new game to import.\nSkipped 2 games that this box already has.\n"
    )
    assert (here.files(), there.files(), after["game-000001.txt"]) == (after, theirs, own)
    assert after["game-000003.txt"] == theirs["game-000002.txt"]


def test_a_dry_run_says_the_same_and_changes_nothing_even_beside_a_box(here, there):
    before, new = here.files(), here.beside("new")
    with hold(here.data, "run"):
        said = here(f"import --dry-run {there.data}")
    assert (here.files(), list(here.data.glob("backups"))) == (before, [])
    assert said.splitlines()[1:] == here(f"import {there.data}").splitlines()[:-1]
    assert "Imported 1 game" in new(f"import --dry-run {there.data}")
    assert not new.data.exists()


def test_the_command_that_it_prints_takes_an_import_back(here, there):
    before = here.story()
    here.take_back(here(f"import {there.data}"))
    assert here.story() == before


def test_two_new_boxes_that_begin_alike_have_two_games(pig_box):
    there = pig_box.beside("there")
    for box, names in ((pig_box, "Ada,Bob"), (there, "Cyril,Dan")):
        box("press 2 roll 6")
        box(f"set names={names}")
    there("press 5 bank")
    pig_box(f"import {there.data}")
    assert pig_box.games("names") == [("Ada,Bob",), ("Cyril,Dan",)]


@pytest.mark.parametrize("keys", ["roll 4 bank 3", "roll"])
def test_the_game_on_the_table_stays_and_plays_on(here, there, keys):
    here(f"press {keys}")
    status = here("status")
    here(f"import {there.data}")
    assert here("status") == status
    here("press 6 6 bank")
    assert sorted(here.games("game", "names")) == [(1, "Ada,Bob"), (2, "Ada,Bob"), (3, "Cyril,Ada")]
    here(AGAIN)
    (cyrils,) = [evening for names, evening in here.games("names", "evening") if "Cyril" in names]
    assert here.games("evening").count((cyrils,)) == 1


def test_a_game_that_has_grown_or_lost_its_win_is_brought_up_to_date(here, there):
    there("press roll 4")
    here(f"import {there.data}")
    here(AGAIN)
    there("press 6 bank")
    assert "Brought up to date: game 3." in here(f"import {there.data}")
    assert here.games("game", "winner") == [(1, 0), (2, 0), (3, 1), (4, 1)]
    there("press *")
    here(f"import {there.data}")
    assert here.games("winner")[2] == (None,)


def test_the_game_on_the_table_is_brought_up_to_date_too(here):
    here("press roll 4")
    there = here.copy("there")
    there("press 6 bank")
    here(f"import {there.data}")
    assert here.story() == there.story()


def test_a_game_that_both_boxes_played_on_becomes_two_and_is_named(here):
    here("press roll 4")
    there = here.copy("there")
    here("press 6 bank")
    there("press 1 6 6 bank")
    said = here(f"import {there.data}")
    assert "Game 3 may be game 2 again" in said
    assert "no new game" in here(f"import {there.data}")
    here.follow(said, "strike one out")
    assert here.games("winner", "void") == [(0, False), (1, False), (0, True)]


def test_a_win_is_not_replaced_by_another_ending_whose_journal_is_gone(here):
    here("press roll 4")
    there = here.copy("there")
    here("press 6 bank")
    there("press 1 6 6 bank roll")
    (there.data / "game-000002.txt").unlink()
    assert "Game 3 may be game 2 again" in here(f"import {there.data}")
    assert here.games("winner") == [(0,), (1,), (0,)]


def test_a_game_whose_moves_were_taken_back_here_does_not_come_back_from_a_copy(here):
    here("press roll 4")
    there = here.copy("there")
    here("press *")
    assert "its moves were taken back" in here(f"import {there.data}")
    assert len(here.games()) == 1


def test_results_come_without_their_journals_and_lost_journals_come_back(here, there):
    for _ in range(3):
        there(AGAIN)
    backup = there.copy("backup")
    (there.data / "game-000001.txt").unlink()
    (there.data / "game-000002.txt").write_bytes(backup.files()["game-000002.txt"][:-20])
    assert "Imported 4 games" in here(f"import {there.data}")
    assert here.league()["Cyril"] == (4, 2)
    assert "Put back the moves of games 1 to 2." in there(f"import {backup.data}")
    assert there.story() == backup.story()


def two_seasons(box, names, dates, on):
    """Two games in the first, and one in the second."""
    on(dates[0])
    box.play(f"names={names}")
    box.play(f"names={names}")
    box(NEW_SEASON)
    on(dates[1])
    return box.play(f"names={names}")


NO_CLOCK, ONE_DAY = (None, None), ("2026-05-01", "2026-05-01")
TWO_YEARS = ("2025-05-01", "2026-05-01")


@pytest.mark.parametrize(
    ("dates", "tested"),
    [
        (NO_CLOCK, None),
        (ONE_DAY, ONE_DAY[0]),
        (TWO_YEARS, "2026-12-01"),
        (TWO_YEARS, "2025-01-01"),
        (TWO_YEARS, None),
    ],
)
def test_two_seasons_stay_two_in_a_box_that_has_only_a_test_game(pig_box, on, dates, tested):
    there = two_seasons(pig_box.beside("there"), "Cyril,Dan", dates, on)
    on(tested)
    pig_box.play("names=Ada,Bob")(f"import {there.data}")
    assert [season for names, season in pig_box.games("names", "season") if "Dan" in names] == [1, 1, 2]
    assert pig_box.league("--season last")["Cyril"] == (1, 1)


@pytest.mark.parametrize(
    "ours", [NO_CLOCK, ONE_DAY, ("2025-04-01", "2026-04-01"), ("2025-06-01", "2026-04-30")]
)
def test_of_two_seasons_only_the_current_one_joins_this_boxs_current_one(pig_box, on, ours):
    there = two_seasons(pig_box.beside("there"), "Cyril,Dan", ours if ours[0] == ours[1] else TWO_YEARS, on)
    two_seasons(pig_box, "Ada,Bob", ours, on)(f"import {there.data}")
    assert pig_box.league("--season last") == {"Ada": (1, 1), "Cyril": (1, 1), "Bob": (1, 0), "Dan": (1, 0)}
    assert pig_box.league("--season 1") == {"Ada": (2, 2), "Cyril": (2, 2), "Bob": (2, 0), "Dan": (2, 0)}


def test_a_dated_evening_joins_the_season_that_was_running(pig_box, on):
    there = pig_box.beside("there")
    for date in ("2025-08-01", "2026-08-01"):
        on(date)
        there.play("names=Cyril,Dan")(NEW_EVENING)
    two_seasons(pig_box, "Ada,Bob", TWO_YEARS, on)(f"import {there.data}")
    assert pig_box.games("game", "evening", "season") == [
        (1, 1, 1),
        (2, 1, 1),
        (4, 2, 1),
        (3, 3, 2),
        (5, 4, 2),
    ]


def test_a_season_that_the_other_box_has_begun_since_begins_here_once(here):
    there = here.copy("there")
    for box in (here, there):
        box(NEW_SEASON)
    there(AGAIN)
    here(f"import {there.data}")
    here(AGAIN)
    assert here.games("season") == [(1,), (2,), (2,)]


def test_two_boxes_of_one_night_have_one_evening_and_their_guests_stay_apart(pig_box, on):
    on("2026-05-01")
    there = pig_box.beside("there").play("names=,Cyril")
    pig_box.play("names=,Ada")(f"import {there.data}")
    there.play("names=,Dan")
    pig_box(f"import {there.data}")
    pig_box.play("names=,Bob")
    assert set(pig_box.games("evening")) == {(1,)}
    tonight = pig_box.league("--evening last")
    assert tonight == {"Player 1": (2, 2), "Player 9": (2, 2)} | dict.fromkeys(
        ["Ada", "Bob", "Cyril", "Dan"], (1, 0)
    )
    assert "disagree" not in there(f"import '{pig_box.data}'")
    assert there.league("--evening last") == tonight


def test_old_evenings_stand_before_tonight_and_tonight_goes_on(pig_box, on):
    on("2026-12-04")
    tonight = pig_box.play("names=Ada,Bob").league("--evening last")
    pig_box(f"import {FORMAT_1}")
    assert pig_box.league("--evening last") == tonight
    assert [game for (game,) in pig_box.games("game")] == [2, 3, 4, 5, 1]
    pig_box(AGAIN)
    assert pig_box.league("--evening last") == {"Ada": (2, 1), "Bob": (2, 1)}


def test_an_evening_with_no_date_stays_beside_its_neighbours(here):
    there = here.copy("there")
    for box in (here, there):
        box(NEW_EVENING)
        box(AGAIN)
    here(f"import {there.data}")
    assert here.games("game", "evening") == [(1, 1), (3, 2), (2, 3)]


def test_a_record_from_the_other_box_is_the_one_to_beat(here, there):
    there.play("names=Cyril", "1 roll 6 6 bank")
    here(f"import {there.data}")
    here.play("names=Ada", "1 roll 1 6 6 bank")
    (record,) = here.json("stats --json")["records"]
    assert (record["turns"], record["game"]) == (1, 3)


def test_a_folder_as_people_zip_and_save_it_again(here, there, tmp_path):
    with zipfile.ZipFile(tmp_path / "hry.ZIP", "w") as file:
        for name, text in there.files().items():
            file.writestr(f"hry/{name}", b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n"))
        file.writestr("hry/game-000002.txt", "junk\n")
    assert here(f"import {tmp_path / 'hry.ZIP'}").startswith("Imported 1 game, as game 2.")
    assert "game-000002.txt cannot be read" in here.errors
    shutil.copy(there.data / "game-000001.txt", there.data / "game-000002 (1).txt")
    assert "no new game" in here(f"import {there.data}")
    assert "'game-000002 (1).txt'" in here.errors


def test_too_many_people_unreadable_people_or_a_running_box_changes_nothing(here, there):
    with hold(here.data, "run"):
        assert "held by pig-box run" in here.refused(f"import {there.data}")
    here("people add " + " ".join(f"P{number}" for number in range(MOST_PEOPLE - 2)))
    assert "more than 250 people" in here.refused(f"import {there.data}")
    (there.data / "people.txt").write_bytes(there.files()["people.txt"].decode().encode("utf-16"))
    assert "another encoding" in here.refused(f"import {there.data}")


@pytest.mark.parametrize("fault", FAULTS)
def test_an_import_that_is_cut_off_leaves_the_old_box_or_the_new(here, there, fault):
    whole = here.copy("whole")
    whole(f"import {there.data}")
    states, found = [here.files(), whole.files()], set()
    for _ in each_cut(here.data, lambda: here(f"import {there.data}"), fault):
        with hold(here.data, "run"):
            found.add(states.index(here.files()))
    assert (found, here.files()) == ({0, 1}, states[1])


def test_a_journal_that_was_copied_in_by_hand_is_not_written_over(here, there):
    stray = here.beside("third").play("names=Eva,Fred").files()["game-000001.txt"]
    (here.data / "game-000003.txt").write_bytes(stray)
    there(AGAIN)
    assert "as games 4 to 5" in here(f"import {there.data}")
    assert here.league()["Eva"] == (1, 1)


@pytest.mark.parametrize("first", ["here", "there"])
def test_a_season_that_only_one_box_began_begins_on_both_at_its_date(pig_box, on, first):
    on("2026-05-01")
    here, there = pig_box, pig_box.play("names=Ada,Bob").copy("there")
    for box, date, keys in ((here, "08", NEW_EVENING), (there, "15", NEW_SEASON), (here, "22", NEW_EVENING)):
        on(f"2026-05-{date}")
        box(keys)
        box(AGAIN)
    meetings = [(here, there), (there, here)]
    for box, source in meetings if first == "here" else meetings[::-1]:
        assert "disagree" not in box(f"import '{source.data}'")
        assert [(date[-2:], season) for date, season in box.games("date", "season")] == [
            ("01", 1),
            ("08", 1),
            ("15", 2),
            ("22", 2),
        ]
    here(AGAIN)
    assert here.games("evening", "season")[-2:] == [(4, 2), (4, 2)]


def test_seasons_that_lie_between_two_shared_ones_keep_their_place(here):
    there = here.copy("there")
    for box in (here, there, there, there):
        box(NEW_SEASON)
        box(AGAIN)
    there(f"import '{here.data}'")
    assert "disagree" not in here(f"import {there.data}")
    assert here.games("game", "season") == [(1, 1), (3, 2), (4, 3), (5, 4), (2, 4)]


def test_seasons_that_stand_in_another_order_there_are_named_until_they_agree(here, there):
    meetings = [(here, there), (there, here)]
    for box, source in ((here, there.copy("there before")), (there, here.copy("here before"))):
        box(f"import '{source.data}'")
    for box, source in meetings:
        source("amend 2 new-season=yes")
        box(f"import '{source.data}'")
    assert "stand in the other order there" in here(f"import {there.data}")
    for box, source in meetings:
        box.follow(box(f"import '{source.data}'"), "To mend that here")
    assert here.games("season") == there.games("season") == [(1,), (1,)]


@pytest.mark.parametrize(("yields", "seasons"), [("here", [1, 1, 1, 2, 2]), ("there", [1] * 5)])
def test_seasons_that_two_boxes_drew_differently_are_named_until_they_agree(pig_box, on, yields, seasons):
    there = two_seasons(pig_box.beside("there"), "Cyril,Dan", ("2026-03-01", "2026-06-01"), on)
    for date in ("2026-01-01", "2026-12-01"):
        on(date)
        pig_box.play("names=Ada,Bob")(NEW_EVENING)
    for _ in range(2):
        assert "Games 3 and 5 are of one season here, and of two there." in pig_box(f"import {there.data}")
    assert "of two seasons here, and of one there." in there(f"import '{pig_box.data}'")
    box, source = (pig_box, there) if yields == "here" else (there, pig_box)
    box.follow(box(f"import '{source.data}'"), "To mend that here")
    for box, source in ((pig_box, there), (there, pig_box)):
        assert "disagree" not in box(f"import '{source.data}'")
    assert pig_box.games("date", "season") == there.games("date", "season")
    assert [season for (season,) in there.games("season")] == seasons
