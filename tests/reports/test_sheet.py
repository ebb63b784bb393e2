"""Crossings-out and corrections, in the review, the history and the export."""

from pig_box.cli.changing import change
from pig_box.core.game.moves import BANK, CALL, CORRECT, THROW, Move
from tests.reports.test_export import read_csv
from tests.reports.test_tables import rows


def sheet(pig_box):
    return pig_box("review").split("\n\n")[1]


def make(pig_box, move):
    change(pig_box.data, "test", lambda writer: writer.play(move))


def test_a_dispute_finds_the_fix_and_the_pig_out_that_was_taken_back(pig_box):
    pig_box.play("names=Ada,Bob", "2 roll 3 bank 4 4 1 * bank # 3 2 9 roll")
    ada, taken_back, bob, fix = rows(sheet(pig_box))[1:]
    assert (ada[:5], bob[:5]) == (["1", "Ada", "3", "banks 3", "3"], ["1", "Bob", "4 4", "banks 8", "8"])
    assert (taken_back, fix) == (["Bob", "1", "pig out, taken back"], ["Bob", "fixed to 9, was 8", "9"])
    assert rows(pig_box("history"))[1][4] == "unfinished, with a fix"


def test_a_corrected_turn_and_a_called_game(pig_box, tmp_path):
    pig_box.play("names=Ada,Bob drinks=sip", "2 roll 3 bank 4 4 bank 2 bank")
    make(pig_box, Move(CORRECT, 0, 9, turn=1))
    make(pig_box, Move(CALL, 0))
    lines = rows(sheet(pig_box))
    assert lines[1][3] == "banks 3, corrected to 9"
    assert lines[4:] == [
        ["Ada", "turn 1 corrected to 9, was 3", "11"],
        ["Ada", "leads as the game is called", "11"],
    ]
    assert rows(pig_box("history"))[1][2:5] == ["Ada", "11", "won, called, with a fix"]
    assert pig_box.games("fixed", "called", "winner") == [(True, True, 0)]
    columns = ("kind", "corrected_turn", "corrected_to", "score", "outcome", "drinkers")
    assert [list(map(row.get, columns)) for row in read_csv(pig_box.raw("export --format csv"))[-2:]] == [
        ["correct", "1", "9", "11", "", ""],
        ["call", "", "", "11", "win", "2"],
    ]
    assert "Ada wins" in pig_box(f"review --png {tmp_path}/chart.png")


def test_a_turn_keeps_its_throws_across_a_fix_and_is_begun_again_after_sitting_out(pig_box):
    pig_box.play("names=Ada,Bob,Cyril", "3 roll 2 # 3 2 9 roll 3 # 4 1 roll 1 # 4 1 roll 1 6 bank")
    assert [row[:4] for row in rows(sheet(pig_box)) if row[1] == "Ada"] == [
        ["1", "Ada", "2 3", "sits out"],
        ["1", "Ada", "6", "banks 6"],
    ]


def test_a_latecomer_who_was_taken_back_has_a_line_and_no_seat(pig_box):
    pig_box.play("names=Ada,Bob", "2 roll 3 bank # 4 3 roll *")
    assert rows(sheet(pig_box))[-1] == ["A latecomer", "joins, taken back"]


def test_six_dice_go_through_the_sheet_the_export_and_the_chart(pig_box, tmp_path):
    pig_box.play("names=Ada,Bob rules=zilch target=1000", "2 roll")
    for move in (Move(THROW, 0, 15), Move(BANK, 0, 222), Move(THROW, 1, 0), Move(BANK, 0, 111)):
        make(pig_box, move)
    assert [row[:4] for row in rows(sheet(pig_box))[1::2]] == [
        ["1", "Ada", "15 222", "banks 350"],
        ["2", "Ada", "111", "banks 1000"],
    ]
    assert "Luck is the points" in pig_box(f"review --png {tmp_path}/chart.png")
    assert pig_box.json("review --json")["unit"] == "points"
    (moves,) = pig_box.games("moves")[0]
    assert [(move["kind"], move["throw"], move["score"], move["outcome"]) for move in moves] == [
        ("throw", 15, 0, None),
        ("bank", 222, 350, None),
        ("throw", 0, 0, "pig-out"),
        ("bank", 111, 1350, "win"),
    ]
    assert pig_box.league(fields=["points", "best_turn"]) == {"Ada": (2, 1000), "Bob": (0, 0)}


def test_a_turn_that_a_call_cut_short_keeps_its_throws(pig_box):
    pig_box.play("names=Ada,Bob", "2 roll 3 bank 4 5")
    make(pig_box, Move(CALL, 0))
    assert [row[:4] for row in rows(sheet(pig_box))[2:]] == [
        ["1", "Bob", "4 5", "not banked"],
        ["Ada", "leads as the game is called", "3"],
    ]
