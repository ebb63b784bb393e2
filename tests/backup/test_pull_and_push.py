"""`pig-box pico pull` and `push`, with a directory in the Pico's place. tests/pico has the emulated board."""

from contextlib import nullcontext

import pytest

from pig_box.cli.main import main
from tests.backup.folding import fold

AGAIN = "press roll 6 6 bank"


class Board:
    """As much of a Connection as a transfer uses. What it is sent lands in a box's directory."""

    def __init__(self, box):
        self._box, self._incoming = box, {}

    def game_names(self):
        return list(self._box.files())

    def game_file(self, name, likely):
        return self._box.files()[name]

    def write(self, path, content):
        _, folder, name = path.split("/")
        if folder == "games":
            (self._box.data / name).write_bytes(content)
        else:
            self._incoming[name] = content

    def run(self, code):
        if code.endswith("finish()"):
            for name in self._incoming.pop("ready").decode().split():
                (self._box.data / name).unlink()
            while self._incoming:
                name, content = self._incoming.popitem()
                self.write(f"/games/{name}", content)

    def ask(self, expression):
        return {"flash.free()": 300}[expression]

    def errors(self):
        return ""

    def require_format(self, version):
        """It has today's."""

    def make_directory(self, name):
        """`write` needs none."""


@pytest.fixture
def pico(pig_box):
    return pig_box.beside("pico").play("names=Ada,Bob", "2 roll 6 6 bank roll 6 6 bank")


@pytest.fixture
def transfer(pig_box, pico, monkeypatch, capsys):
    """Gives what it printed, and checks that a refusal changes neither side. The games have been pulled."""
    monkeypatch.setattr("pig_box.pico.connection.connect", lambda port: nullcontext(Board(pico)))

    def run(action, code=0, box=pig_box):
        before = box.files(), pico.files()
        found, printed = main(["pico", action, str(box.data)]), capsys.readouterr()
        assert found == code, printed.err
        assert not code or (box.files(), pico.files()) == before
        return printed.out + printed.err

    run("pull")
    return run


@pytest.mark.parametrize(
    ("change", "one", "other", "words"),
    [
        ("amend 1 names={}", "Cyril", "Dana", "who played game 1"),
        ("amend 1 date={}", "2026-03-01", "2026-03-02", "the date of game 1"),
        ("people rename {was} {}", "Bobek", "Robert", "the name of"),
    ],
)
def test_what_both_sides_corrected_is_refused_until_they_agree(
    pig_box, pico, transfer, change, one, other, words
):
    pico("people add Cyril Dana")
    transfer("pull")
    pico(change.format(one, was="Bob"))
    pig_box(change.format(other, was="Bob"))
    for action in ("pull", "push"):
        assert f"disagree on {words}" in transfer(action, code=2)
    pig_box(change.format(one, was=other))
    transfer("push")
    assert pico.story() == pig_box.story()


def test_corrections_of_two_things_meet_by_the_way_that_a_refusal_names(pig_box, pico, transfer):
    pico("void 1")
    pig_box("people rename Bob Robert")
    assert "pig-box import" in transfer("push", code=2)
    transfer("pull", box=pig_box.beside("new"))
    pig_box(f"import {pig_box.beside('new').data}")
    transfer("push")
    assert pico.league() == {"Robert": (1, 1), "Ada": (1, 0)}


def test_a_person_who_has_not_played_yet_is_not_lost(pig_box, pico, transfer):
    pico("people add Cyril")
    assert "a new person, Cyril, that the directory lacks" in transfer("push", code=2)
    before = pig_box.story()
    pig_box.take_back(transfer("pull"))
    assert pig_box.story() == before


def test_imported_totals_do_not_pass_for_the_picos_newer_games(pig_box, pico, transfer):
    other = pig_box.beside("other").play("names=Cyril,Dana", "2 roll 6 6 bank" + " roll 6 6 bank" * 11)
    pig_box(f"import {fold(other).data}")
    pico(AGAIN)
    assert "moves of game 3" in transfer("push", code=2)


def test_a_correction_is_not_lost_to_totals_that_were_folded_without_it(pig_box, pico, transfer):
    pico("press" + " roll 6 6 bank" * 10)
    pico("void 2")
    transfer("pull")
    uncorrected = pig_box.copy("uncorrected")
    pig_box("void 1")
    fold(pico)
    for action in ("pull", "push"):
        assert "disagree on game 1, or another" in transfer(action, code=2)
    transfer("pull", box=uncorrected)
    pig_box("void --undo 1")
    transfer("pull")
    assert pig_box.league() == uncorrected.league() == pico.league()


def test_a_correction_that_the_pico_has_folded_is_not_lost_to_a_push(pig_box, pico, transfer):
    pico("press" + " roll 6 6 bank" * 10)
    transfer("pull")
    pico("void 2")
    fold(pico)
    assert "a correction in its totals that the directory lacks" in transfer("push", code=2)
    transfer("pull")
    assert pig_box.league() == {"Ada": (11, 6), "Bob": (11, 5)}


def test_numbers_that_are_in_step_by_chance_do_not_make_other_games_folded(pig_box, pico, transfer):
    pico("press" + " roll 6 6 bank" * 10)
    other = pig_box.beside("other").play("names=Cyril,Dana", "2 roll 6 6 bank" + " roll 6 6 bank" * 7)
    assert "as games 10 to 12" in other(f"import {fold(pico).data}")
    assert "moves of game 1" in transfer("pull", code=2, box=other)
    transfer("push", box=other)
    assert pico.league() == {"Ada": (12, 6), "Bob": (12, 6), "Cyril": (8, 4), "Dana": (8, 4)}


@pytest.mark.parametrize(("keys", "begun"), [("# 0 3 roll", (2, 1)), ("# 0 4 roll", (2, 2))])
def test_an_evening_or_season_that_waits_on_the_pico_outlives_a_push(pig_box, pico, transfer, keys, begun):
    pico(f"press {keys}")
    pig_box("void 1")
    transfer("push")
    pico(AGAIN)
    assert pico.games("evening", "season")[-1] == begun


def test_a_season_that_the_directory_has_begun_does_not_begin_twice(pig_box, pico, transfer):
    pico("press # 0 4 roll")
    transfer("pull")
    pig_box(AGAIN)
    transfer("push")
    pico(AGAIN)
    assert pico.games("season") == [(1,), (1,), (2,), (2,)]
