"""What `pig-box pico push` and `pull` refuse to overwrite."""

import pytest

from pig_box.pico.losses import Loss, first_loss, in_memory
from tests.pico.games import NAMES, QUICK_WIN, stored
from tests.table import Table


def after(files, keys, seed=1):
    return stored(Table(in_memory(files), seed).press(keys).wait(1000))


@pytest.fixture(scope="module")
def pulled():
    return after(stored(Table().set(names=NAMES[:2], target=10)), f"2 roll {QUICK_WIN} roll 4")


@pytest.mark.parametrize(
    ("keys", "loss"),
    [
        ("5", "moves of game 2"),
        ("*", "moves of game 2"),
        ("# 8 roll 3", "moves of game 3"),
        ("# 0 6 2 1 roll", "a correction of game 1"),
        ("# 0 5 1 2 roll", "a change to Žofiea"),
    ],
)
def test_what_was_done_on_one_side_is_missed_only_by_the_other(pulled, keys, loss):
    later = after(pulled, keys)
    assert first_loss(later, pulled) == Loss(loss)
    assert first_loss(pulled, later) is None


def test_a_longer_game_that_went_another_way_does_not_replace_a_move(pulled):
    assert first_loss(after(pulled, "5"), after(pulled, "2 2")) == Loss("moves of game 2")


def test_another_boxs_games_replace_nothing(pulled):
    assert first_loss(pulled, after({}, "2 roll 4 5 6 2 3", seed=2)) == Loss("moves of game 1")
    assert first_loss({}, pulled) is None
