"""What the live page says, for games played by key."""

import asyncio
import errno
import json
import random
import re

import pytest

from pig_box.cli.main import main
from pig_box.core.game.rules import RULE_NAMES, RULES
from pig_box.core.table.settings import CHOICES
from pig_box.host.directory import Directory
from pig_box.host.keys import KEYS
from pig_box.scoreboard.feed import Feed
from tests.scoreboard.rig import Page


@pytest.fixture
def look(data):
    """One feed for the whole test, so that it has to notice every change."""
    feed = Feed(data)
    with asyncio.Runner() as runner:
        yield lambda: runner.run(feed.latest())


@pytest.fixture
def text(look):
    return lambda: Page(look().board).text


def test_it_shows_the_turn_the_round_the_throws_and_the_scores(table, text):
    assert "Waiting for a game" in text()
    table.set(names=["Ada", "Bára"]).press("2 roll 6 5 bank next 4 3")
    assert text() == (
        "Now throwing Bára 7 this round [4] [3] Banking makes 7 Ada banks 11 [6] [5] "
        "one die, to 100 Ada 11 Bára 0"
    )
    table.press("*")
    assert "Bára 4 this round [4] Banking" in text()


def test_a_drink_is_ordered_just_as_long_as_the_box_orders_it(table, text):
    table.set(names=["Ada", "Bára", "Cyril"], drinks="chug", target=10).press("3 roll 6 1")
    assert "Ada Pig out! −6 [6] [1] A sip: Ada" in text()
    table.press("*")
    assert "sip" not in text()
    table.press("1 next 6 6")
    assert "Banking wins! Ada Pig out! −6 [6] [1] one die" in text()
    table.press("bank")
    assert text().startswith("Bára wins! See the review Down your beer: Ada, Cyril")


def test_a_pig_out_with_nothing_at_stake_loses_no_zero(table, text):
    table.press("2 roll 1")
    assert "Player 1 Pig out! [1]" in text()


def test_chances_show_only_when_the_coach_is_always_on(table, text):
    table.press("2 roll")
    assert "%" not in text()
    table.set(coach="always")
    assert "Player 1 53% 0 Player 2 47% 0" in text()  # Neller and Presser give 53.06% for the first player


def test_a_typed_total_is_a_turn_without_dice(table, text):
    table.set(dice="totals").press("2 roll 2 3 bank")
    assert "Player 2 0 this round Player 1 banks 23 one die" in text()


def test_it_says_what_the_house_rules_ask_for(table, text):
    table.set(rules="doubles", ending="equal-turns", target=10).press("2 roll 6 6")
    assert "A double: throw again" in text()
    table.press("2 3 bank next 2 3")
    assert re.search("Last lap: beat 17 .* Banking makes 5", text())
    table.press("1 2")
    assert text().startswith("Player 1 wins! See the review Player 2 Pig out! −5")


def test_someone_who_goes_sober_is_no_longer_told_to_drink(table, text):
    table.set(names=["Ada", "Bára"], drinks="sip", target=10).press("2 roll 6 6 bank")
    assert "A sip: Bára" in text()
    table.set(sober=["Bára"])
    assert "sip" not in text()


def test_long_names_that_begin_alike_differ_in_the_race_and_in_a_drink_order(table, look):
    names = ["Ada", "Bohuslava Přemyslovna Dvořáková", "Bohuslava Přemyslovna Dvořáčková"]
    table.set(names=names, drinks="sip", target=10).press("3 roll 6 6 bank")
    _, first, second, _, *lanes = Page(look().board).names
    assert (first[:3], second[:3]) == ("Boh", "Boh")
    assert first != second
    assert len(set(lanes)) == 2


def test_a_game_alone_shows_its_turns_and_the_record(table, text):
    table.set(target=10).press("1 roll 1 next 1 next")
    assert text().startswith("Now throwing Turn 3 Player 1")
    table.press("6 6 bank")
    assert "wins! 3 turns · a new record!" in text()
    table.press("roll 1 next")
    assert "Turn 2 · record 3" in text()
    table.press("1 next 1 next 6 6 bank")
    assert "wins! 4 turns · record 3" in text()


def test_six_dice_show_what_was_set_aside_and_a_score_below_zero(table, text, look):
    table.set(rules="zilch").press("2 roll", "0 next " * 6, "1 5 roll")
    assert "150 this round [1] [5] Too little to bank" in text()
    table.press("2 2 2 roll")
    assert "350 this round [1] [5] [2] [2] [2] Banking makes -150" in text()
    assert text().endswith("Player 1 -500 Player 2 -500")
    assert ": -" not in look().board  # no bar runs backward


def test_a_change_to_an_old_game_is_a_new_revision_for_the_tables_that_follow(table, look):
    table.set(target=10).press("2", *["roll 6 6 bank"] * 12, "roll 2")
    table.box.writer.catch_up()
    before = look().revision
    assert look().revision == before
    table.box.writer.club.void(1, True)
    table.box.flush()
    assert look().revision != before


def test_a_person_who_is_renamed_has_the_new_name(table, text, data):
    table.set(names=["Ada"]).press("2 roll 6")
    assert "Now throwing Ada" in text()
    assert main(["people", "rename", "Ada", "Adéla", "--data", str(data)]) == 0
    assert "Now throwing Adéla" in text()


def test_it_speaks_czech_when_the_box_does(table, text):
    table.set(language="cs", rules="pigs", drinks="sip").press("2 roll 3 4 0 next 5 5")
    assert text().startswith("Na tahu Hráč 2 40 v tomto tahu rypák + rypák")
    assert "Hráč 1 Vše pryč! −10 nohy + záda dotyk" in text()


def test_a_move_that_is_not_saved_is_not_shown(table, text, monkeypatch):
    table.press("2 roll 6")

    def full(*arguments):
        raise OSError("the card is full")

    with monkeypatch.context() as card:
        card.setattr(Directory, "write", full)
        table.press("5")
        assert table.status["round"] == 11
        assert "6 this round" in text()
    table.wait(10_000)
    assert "11 this round" in text()


@pytest.mark.parametrize("calls", [["read"], ["read", "names"]])
def test_out_of_descriptors_it_keeps_the_last_board_and_then_catches_up(table, text, monkeypatch, calls):
    table.press("2 roll 6")
    before = text()
    table.press("5")

    def too_many(*arguments):
        raise OSError(errno.EMFILE, "Too many open files")

    with monkeypatch.context() as crowd:
        for call in calls:
            crowd.setattr(Directory, call, too_many)
        assert text() == before
    assert "11 this round" in text()


def test_a_damaged_game_is_shown_up_to_the_damage_and_left_as_it_is(table, text, data):
    table.press("2 roll 6 5 4 3")
    journal = data / "game-000001.txt"
    damaged = journal.read_bytes().replace(b"throw 1 4", b"throw 1 2")
    journal.write_bytes(damaged)
    assert "This game's save is damaged" in text()
    assert "11 this round" in text()
    assert journal.read_bytes() == damaged


@pytest.mark.parametrize("rules", RULE_NAMES)
@pytest.mark.parametrize("presses", [15, pytest.param(400, marks=pytest.mark.long)])
def test_after_any_key_it_agrees_with_the_box(table, look, rules, presses):
    chance = random.Random(f"{rules} {presses}")
    keys = [*KEYS, *"123456" * 4, *["bank", "roll", "next"] * 3]
    table.set(rules=rules).set(target=max(30, RULES[rules].targets[1]), drinks="sip", coach="always").press(
        "3 roll"
    )
    for count in range(presses):
        if count % 100 == 99:
            table.set(**{name: chance.choice(CHOICES[name]) for name in CHOICES if name != "rules"})
        table.press(chance.choice(keys))
        if table.box.off:
            table.restart()
        now, status = look(), table.status
        assert json.loads(now.status) == status
        scores = [int(score) for score in re.findall(r'class="score">(-?\d+)', now.board)]
        assert scores == ([] if status["phase"] == "setup" else table.scores)
