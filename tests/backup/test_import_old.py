"""`pig-box import` of older formats, whose games have no ids of their own, and of totals."""

import json
import shutil
from hashlib import sha256

import pytest

from pig_box.core.store.lines import seal, to_json
from pig_box.host.directory import Directory
from pig_box.host.platform import host_writer
from tests.samples import FORMAT_1, FORMAT_2

AGAIN = "press roll 6 6 bank"
OPENING, *_ = (FORMAT_2 / "game-000001.txt").read_text(encoding="utf-8").splitlines()


def old_box(box, sample=FORMAT_2):
    shutil.copytree(sample, box.data)
    return box


def write_journal(box, entries):
    lines, checksum = [], 0
    for entry in entries:
        line, checksum = seal(entry.encode(), checksum)
        lines.append(line)
    box.data.mkdir(exist_ok=True)
    (box.data / "game-000001.txt").write_bytes(b"".join(lines))
    return box


def opening(**changes):
    """Of a new box's first game, for two guests."""
    values = json.loads(OPENING.rpartition(" ")[0].split(" ", 2)[2])
    settings = values["settings"] | {"names": [""] * 8, "sober": [], "rules": "classic", "target": 100}
    return "pig-box-journal 2 " + to_json(values | {"seats": 2, "first": 1, "settings": settings} | changes)


def named(*names):
    return "set " + to_json({"names": [*names, *[""] * 6]})


@pytest.mark.parametrize("sample", [FORMAT_1, FORMAT_2], ids=["format 1", "format 2"])
def test_an_old_directory_comes_whole_into_a_new_box(pig_box, sample):
    old = old_box(pig_box.beside("old"), sample)
    pig_box(f"import {sample}")
    assert pig_box.json("stats --json")["players"] == old.json("stats --json")["players"]
    assert pig_box.games("moves", "evening", "season", "void") == old.games(
        "moves", "evening", "season", "void"
    )
    assert "no new game" in old(f"import '{pig_box.data}'")


@pytest.mark.parametrize("sample", [FORMAT_1, FORMAT_2], ids=["format 1", "format 2"])
def test_a_box_gains_no_game_from_its_own_old_backup(pig_box, sample):
    old_box(pig_box, sample)("press 2 bank")
    first = pig_box.games("names")[0][0].split(",")[0]
    pig_box(f"people rename {first} Renamed")
    pig_box.play(f"names={first},Renamed rules=classic dice=real bots=")("amend 4 names=Eva")
    (pig_box.data / "game-000001.txt").unlink()
    before = pig_box("stats --json")
    said = pig_box(f"import {sample}")
    assert ("no new game" in said, "disagree" in said, pig_box("stats --json")) == (True, False, before)


def test_old_games_that_begin_alike_are_two_if_their_people_differ(pig_box):
    write_journal(pig_box, [opening(), "throw 1 6", named("Ada", "Bob")])
    there = write_journal(
        pig_box.beside("there"), [opening(), "throw 1 6", named("Cyril", "Dan"), "throw 1 5", "bank 1"]
    )
    assert "Game 2 may be game 1 again. Both are kept." in pig_box(f"import {there.data}")
    assert "no new game" in pig_box(f"import {there.data}")
    assert sorted(pig_box.games("names")) == [("Ada,Bob",), ("Cyril,Dan",)]


def test_an_old_game_with_the_same_people_is_brought_up_to_date(pig_box):
    entries = [opening(), "throw 1 6", named("Ada", "Bob")]
    there = write_journal(pig_box.beside("there"), [*entries, "throw 1 5", "bank 1"])
    assert "up to date: game 1" in write_journal(pig_box, entries)(f"import {there.data}")
    assert pig_box.games("moves") == there.games("moves")


def test_a_game_that_format_2_imported_is_known_by_its_origin(pig_box):
    moves = [named("Ada", "Bob"), "throw 1 6", "bank 1"]
    there = write_journal(pig_box.beside("there"), [opening(), *moves])
    origin = sha256(there.files()["game-000001.txt"].splitlines()[0]).hexdigest()[:20]
    write_journal(pig_box, [opening(origin=origin, evening=2), *moves, "leave"])
    assert "no new game" in pig_box(f"import {there.data}")
    assert "no new game" in there(f"import '{pig_box.data}'")


def test_a_pico_of_format_2_brings_the_totals_of_the_games_that_it_removed_once(here):
    pico = old_box(here.beside("pico"))
    for number in (1, 2):
        (pico.data / f"game-00000{number}.txt").unlink()
    ours, theirs = here.league(), pico.league()
    assert "Imported the totals of" in here(f"import {pico.data}")
    assert "no new game" in here(f"import {pico.data}")
    both = {
        name: tuple(map(sum, zip(ours.get(name, (0, 0)), theirs.get(name, (0, 0)), strict=True)))
        for name in ours | theirs
    }
    assert here(f"import {FORMAT_2}").endswith("Skipped 5 games that this box already has.\n")
    assert here.league() == both
    assert "no new game" in pico(f"import {FORMAT_2}")
    assert pico.league() == theirs


def test_games_that_a_full_pico_has_folded_count_once_whenever_they_come(pig_box):
    pico = pig_box.beside("pico").play("names=Ada,Bob", "2 roll 6 6 bank" + " roll 6 6 bank" * 21)
    backup = pico.copy("backup")
    pig_box(f"import {pico.data}")
    writer = host_writer(Directory(pico.data))
    while writer.make_room():
        assert writer.flush()
    assert "totals.txt" in pico.files()
    late = pig_box.beside("late")
    for box, source in ((pig_box, pico), (late, pico), (late, pico), (pico, backup), (pico, pig_box)):
        box(f"import '{source.data}'")
        assert box.league() == {"Ada": (22, 11), "Bob": (22, 11)}


def old_game(box, *names):
    """The first of them wins it."""
    first_line = opening(date=f"2026-03-{len(box.data.name):02d}")
    return write_journal(box, [first_line, named(*names), *["throw 1 6"] * 17, "bank 1"])


@pytest.mark.parametrize("renamed", ["here", "there", "both"])
def test_two_old_boxes_adas_are_two_people_once_their_names_differ(pig_box, renamed):
    here, there = old_game(pig_box, "Ada", "Bob"), old_game(pig_box.beside("there"), "Bob", "Ada")
    ours, theirs = "Ada" if renamed == "there" else "Ada N", "Ada" if renamed == "here" else "Ada K"
    for box, name in ((here, ours), (there, theirs)):
        if name != "Ada":
            box(f"people rename Ada '{name}'")
    assert "once had one name, and are kept apart" in here(f"import {there.data}")
    for box, source in ((here, there), (there, here), (here, there), (there, here)):
        assert "disagree" not in box(f"import '{source.data}'")
        assert box.league() == {ours: (1, 1), theirs: (1, 0), "Bob": (2, 1)}
    there(f"people rename '{theirs}' Klára")
    there.play(f"'names=Klára,{ours}'")
    here.play(f"'names={theirs},Bob'")
    for box, source in ((here, there), (there, here)):
        assert "disagree" not in box(f"import '{source.data}'")
        assert box.league() == {ours: (2, 1), "Klára": (3, 2), "Bob": (3, 1)}


def test_the_command_that_it_prints_makes_two_namesakes_one(pig_box):
    there = old_game(pig_box.beside("there"), "Ada", "Bob")
    there("people rename Ada 'Ada K'")
    said = old_game(pig_box, "Ada", "Bob")(f"import {there.data}")
    pig_box.follow(said, "If they are one person")
    pig_box(f"import {there.data}")
    there(f"import '{pig_box.data}'")
    assert list(pig_box.league().values()) == list(there.league().values()) == [(2, 2), (2, 0)]


def test_an_old_ada_is_matched_by_her_name_today_and_then_keeps_up_with_it(pig_box):
    here, there = old_game(pig_box, "Ada", "Bob"), old_game(pig_box.beside("there"), "Ada", "Bob")
    there("people rename Ada 'Ada K'")
    there.play("names=Ada,Bob")
    here(f"import {there.data}")
    assert here.league() == {"Ada": (2, 2), "Ada K": (1, 1), "Bob": (3, 0)}
    there("people rename Bob Robert")
    assert "Bob is now called Robert." in here(f"import {there.data}")
    there(f"import '{here.data}'")
    assert there.league() == here.league() == {"Ada": (2, 2), "Ada K": (1, 1), "Robert": (3, 0)}


def test_a_third_boxs_ada_is_a_third_person(pig_box):
    old_game(pig_box, "Ada", "Bob")
    for name in ("Ada K", "Ada Nova"):
        there = old_game(pig_box.beside(name + "."), "Ada", "Bob")
        there(f"people rename Ada '{name}'")
        pig_box(f"import '{there.data}'")
    assert pig_box.league() == {"Ada": (1, 1), "Ada K": (1, 1), "Ada Nova": (1, 1), "Bob": (3, 0)}
