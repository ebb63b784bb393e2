"""`history` and `stats`."""

import json
import re
from pathlib import Path

import pytest

from tests.samples import FORMAT_1

MANUAL = Path(__file__).parents[2] / "docs/reports.md"


def rows(table):
    return [re.split(r"\s{2,}", line.strip()) for line in table.splitlines()]


def by_player(stats, part=0):
    heading, *lines = rows(stats.split("\n\n")[part])
    name = heading[0] == "Place"
    return {line[name]: dict(zip(heading, line, strict=True)) for line in lines}


@pytest.mark.parametrize("report", ["history", "stats"])
def test_the_whole_text_for_the_sample_games(pig_box, report):
    pig_box.data = FORMAT_1
    assert pig_box(report) == Path(__file__).with_name(f"format-1-{report}.txt").read_text("utf-8")
    assert pig_box.errors == ""


def test_the_manual_shows_how_the_csv_begins(pig_box):
    pig_box.data = FORMAT_1
    columns, first = pig_box("export --format csv").removeprefix("\ufeff").splitlines()[:2]
    assert f"```\n{columns}\n{first}\n```" in MANUAL.read_text("utf-8")


@pytest.mark.parametrize(
    ("command", "page"),
    [
        ("stats --json", "reports"),
        ("review 1 --json", "reports"),
        ("export --format json", "reports"),
        ("status --json", "command"),
    ],
)
def test_the_manual_names_every_field(pig_box, command, page):
    pig_box.data = FORMAT_1
    fields = set()
    json.loads(pig_box(command), object_hook=fields.update)
    assert fields
    assert not fields - set(re.findall(r"`(\w+)`", MANUAL.with_stem(page).read_text("utf-8")))


@pytest.mark.parametrize("report", ["history", "stats"])
def test_with_no_move_there_is_no_game(pig_box, report):
    assert pig_box(report).startswith("No games yet")
    assert not pig_box.data.exists()
    pig_box("press roll")
    assert pig_box(report).startswith("No games yet")


def test_history_has_each_players_pig_outs_best_turn_and_drinks(pig_box):
    pig_box.play("names=Ada,Bára target=20 drinks=chug", "2 roll 6 1 5 4 bank 3 1 6 6 bank roll roll 2 bank")
    assert rows(pig_box("history")) == [
        ["Game", "Rules", "Player", "Score", "Result", "Pig outs", "Best turn", "Drinks"],
        ["1", "classic to 20", "Bára", "21", "won", "0", "12"],
        ["Ada", "0", "2", "0", "2 sips, 1 chug"],
        ["2", "classic to 20", "Bára", "2", "unfinished", "0", "2"],
        ["Ada", "0", "0", "0"],
    ]


def test_a_date_appears_only_where_the_clock_was_trusted(pig_box, monkeypatch):
    pig_box.play("target=10", "roll 6 6 bank")
    assert not re.search("Date|Drinks", pig_box("history"))
    monkeypatch.setattr("pig_box.host.platform.today", lambda: "2031-05-04")
    pig_box.play("target=10", "roll 6")
    assert [row[:2] for row in rows(pig_box("history"))[1::2]] == [
        ["1", "classic to 10"],
        ["2", "2031-05-04"],
    ]


def test_columns_line_up_with_wide_letters_and_loose_accents(pig_box):
    pig_box.play("names=小猪,q\u0301q\u0301qq", "roll 2 bank 2 bank")
    _, accented, wide = pig_box("stats").split("\n\n")[0].splitlines()
    assert wide.replace("小猪", "....") == accented.replace("q\u0301q\u0301qq", "....")


def test_one_person_across_case_spaces_and_composed_accents(pig_box):
    for names in ("Bára,Bara", "'  BA\u0301RA ,Straße'", "STRASSE,bára"):
        pig_box.play(f"names={names} target=10 drinks=sip", "2 roll 1 1 6 5 bank")
    stats = by_player(pig_box("stats"))
    assert list(stats) == ["bára", "STRASSE", "Bara"]
    assert [stats["bára"][column] for column in ("Wins", "Pig outs", "Sips")] == ["2", "3", "4"]


def test_a_move_taken_back_does_not_count(pig_box):
    pig_box.play("names=Ada drinks=sip", "2 roll 6 6 1 * 6 bank * * bank")
    ada = by_player(pig_box("stats"))["Ada"]
    assert ada == {"Place": "1", "Player": "Ada", "Best turn": "12"}


def test_one_who_sat_out_did_not_play(pig_box):
    pig_box.play("names=Ada,Bára,Čeněk,Dan target=20", "4 roll # 4 4 roll 2 bank 6 6 6 6 bank")
    stats = by_player(pig_box("stats"))
    assert "Dan" not in stats
    assert ["Dan", "0", "sat out", "0", "0"] in rows(pig_box("history"))


def test_games_alone_stand_apart_and_a_fix_sets_no_record(pig_box):
    pig_box.play("names=Ada target=10", "2 roll 6 6 bank")
    pig_box.play("names=Ada", "1 roll 1 1 6 6 bank")
    pig_box.play("names=Bára", "1 roll 1 6 6 bank")
    pig_box.play("names=Ada", "1 roll # 3 1 9 roll 2 bank")
    stats = pig_box("stats")
    assert (by_player(stats)["Ada"]["Wins"], by_player(stats, 1)["Ada"]["Finished"]) == ("1", "2")
    assert rows(stats.split("\n\n")[2])[1:] == [["classic to 10", "2", "Bára", "3"]]
    results = [row[4] for row in rows(pig_box("history"))[3:]]
    assert results == ["3 turns, record", "2 turns, record", "1 turn, with a fix"]
