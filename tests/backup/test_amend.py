"""`pig-box amend`."""

import pytest

from pig_box.cli.dates import typed_date
from pig_box.errors import Problem

DATES = ["2026-03-06", "2026-03-13", "2026-03-13", "2026-03-20"]


@pytest.fixture
def box(pig_box, on):
    """Four evenings of two games. The third begins the second season, and game 8 is on the table."""
    for at, date in enumerate(DATES):
        on(date)
        if at:
            pig_box(f"press # 0 {4 if at == 2 else 3} roll")
        pig_box.play("names=Ada,Bob drinks=sip")("press roll 6 6 bank")
    return pig_box


def evenings(box):
    found = {}
    for game, evening, season in box.games("game", "evening", "season"):
        found.setdefault((season, evening), []).append(game)
    return " | ".join(
        " ".join("".join(map(str, games)) for (its, _), games in found.items() if its == season)
        for season in sorted({season for season, _ in found})
    )


@pytest.mark.parametrize(
    ("change", "order"),
    [
        ("4 new-evening=yes", "12 3 4 | 56 78"),
        ("3 new-evening=no", "1234 | 56 78"),
        ("3 new-season=yes", "12 | 34 | 56 78"),
        ("4 new-season=yes", "12 3 | 4 | 56 78"),
        ("5 new-season=no", "12 34 56 78"),
        ("5 new-season=no new-evening=no", "12 3456 78"),
        ("3 date=1.3.2026", "34 12 | 56 78"),
        ("1 date=2026-03-15", "34 | 56 12 78"),
        ("7 date=2026-03-10", "12 78 34 | 56"),
        ("3 date=2026-03-21", "12 | 56 78 34"),
        ("5 date=2026-03-01", "12 34 | 56 78"),
        ("2 date=2026-03-01", "12 34 | 56 78"),
        ("3 date=none", "12 34 | 56 78"),
        ("8 date=2026-03-07 new-evening=yes", "12 8 34 | 56 7"),
        ("8 date=2026-03-14 new-evening=yes names=Cyril", "12 34 | 56 8 7"),
        ("2 names=Bob,Ada", "12 34 | 56 78"),
        ("8 names=,Cyril", "12 34 | 56 78"),
    ],
)
def test_a_correction_and_the_inverse_that_it_prints(box, on, change, order):
    on("2026-03-22")
    before, journal = (box("stats --json"), box("export --format json")), box.files()["game-000008.txt"]
    said = box(f"amend {change}")
    assert evenings(box) == order
    assert box("export --format json") != before[1]
    box.take_back(said)
    assert (box("stats --json"), box("export --format json")) == before
    assert box.files()["game-000008.txt"].startswith(journal)


def test_a_game_that_was_dated_first_moves_once_it_has_an_evening_of_its_own(box):
    assert "add new-evening=yes" in box("amend 8 date=2026-03-07")
    said = box("amend 8 new-evening=yes")
    assert evenings(box) == "12 8 34 | 56 7"
    box.take_back(said)
    assert evenings(box) == "12 34 | 56 78"


def test_games_that_moved_with_a_game_from_paper_can_be_sent_back(box):
    box.follow(box("amend 7 date=2026-03-07"), "were of another evening")
    assert evenings(box) == "12 7 34 | 56 8"


def test_a_season_that_is_taken_back_leaves_no_new_evening_behind(box):
    box("amend 4 new-season=yes")
    box("amend 4 new-season=no")
    assert evenings(box) == "12 34 | 56 78"


def test_names_change_a_game_whose_journal_is_gone(here):
    here("press roll 6 6 bank")
    (here.data / "game-000001.txt").unlink()
    said = here("amend 1 names=Cyril")
    assert said.startswith("Cyril is new to the box.\nGame 1 was played by Cyril, Bob, and not Ada, Bob.\n")
    assert here.league() == {"Cyril": (1, 1), "Bob": (2, 1), "Ada": (1, 0)}
    assert here("amend 1 names=cyril,BOB") == "Game 1 is like that already.\n"


def test_guests_get_their_own_numbers_back(pig_box):
    pig_box.play("names=", "3 roll 6 6 bank")("press roll 2")
    before = pig_box.games("names")
    pig_box.take_back(pig_box("amend 1 'names=Player 3,Ada'"))
    assert pig_box.games("names") == before


def test_the_next_game_does_not_join_a_game_from_paper(pig_box, on):
    on("2026-03-20")
    pig_box.play("names=Ada,Bob")("amend 1 date=yesterday")
    pig_box("press roll 6 6 bank")
    assert pig_box.games("date", "evening") == [("2026-03-19", 1), ("2026-03-20", 2)]


@pytest.mark.parametrize(("day", "wrong"), [("today", "2062-03-20"), ("yesterday", "2062-03-19")])
def test_only_the_way_back_may_name_a_day_that_has_not_come(pig_box, on, day, wrong):
    on("2062-03-20")
    pig_box.play("names=Ada,Bob")(f"amend 1 date={day}")
    on("2026-03-20")
    pig_box.take_back(pig_box("amend 1 date=today"))
    assert pig_box.games("date") == [(wrong,)]
    assert "2026-03-21 has not come yet" in pig_box.refused("amend 1 names=Eva date=2026-03-21")


def test_bad_input_gets_one_line_and_changes_nothing(here):
    here("press # 0 4 roll roll 6 6 bank")
    for words, cause in {
        "3 new-evening=yes": "there is no game 3",
        "0 date=none": "there is no game 0",
        f"{10**30} date=none": "there is no game",
        "1 names=Eva,EVA": "given twice",
        "1 names=Eva,Bob,Cyril": "lists 3 seats, and game 1 had 2",
        "1 names=Eva date=2026-02-30": "is not a day",
        "1 date=3/4/2026": "may be 2026-03-04 or 2026-04-03",
        "1 date=27 March 2026": "in quotes",
        "1 date=yesterday": "clock is not set",
        "1 new-evening=maybe": "yes, no",
        "1 new-evening": "one value",
        "1 winner=Ada": "The choices are names=, date=",
        "1 new-season=yes new-evening=no": "begins a new evening too",
        "2 names=Eva new-evening=no": "Add new-season=no",
    }.items():
        assert cause in here.refused(f"amend {words}"), words
    new = here.beside("new")
    assert "there is no game 1" in new.refused("amend 1 names=Ada")
    assert not new.data.exists()


@pytest.mark.parametrize(
    "text",
    [
        *["2026-03-27", "2026/3/27", "20260327", "27.3.2026", " 27. 03. 2026 ", "27.3.26", "27/3/2026"],
        *["3/27/2026", "27-03-2026", "27 March 2026", "27th of mar 2026", "March 27, 2026"],
        *["27. března 2026", "27.\u00a03.\u00a02026", "Yesterday", "včera"],
    ],
)
def test_a_day_as_people_write_it(text):
    assert typed_date(text, "2026-03-28") == "2026-03-27"


@pytest.mark.parametrize(
    "text", ["", "27.3.", "March 2026", "01/02/03", "2026-13-01", "0026-03-27", "9" * 5000]
)
def test_what_is_no_day(text):
    with pytest.raises(Problem, match="is not a day"):
        typed_date(text, None)
