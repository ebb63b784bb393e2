"""What holds after any keys."""

import random

import pytest

from pig_box.core.game.moves import KINDS
from pig_box.core.table.result import EVENING, SEASON
from pig_box.core.table.settings import CHOICES
from pig_box.host.keys import KEYS
from pig_box.host.memory import MemoryStorage
from tests.table import Table, random_keys

# One seed is quick, and CI runs the rest.
SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(1, 8))]


# Each is one move, rematch or new game under some settings, and refused or nothing under the others.
SLIPS = {
    "setup": ["roll", "# 8 2 1 roll"],
    "playing": [
        "1",
        "6",
        "0",
        "roll",
        "bank",
        "hold:next",
        "# 3 1 9 roll",
        "# 4 2 roll",
        "# 9 2 roll",
        "# 5 roll",
        "# 8 2 1 roll",
    ],
    "won": ["roll", "# 9 1 roll", "# 5 roll", "# 8 2 1 roll"],
}


def after_each_key(seed, count):
    table = Table(seed=seed, regulars=["Ada", "Bára"])
    for key in random_keys(random.Random(seed), count):
        yield table.press(key)


def restarted_copy(table):
    storage = MemoryStorage()
    storage.files = dict(table.storage.files)
    return Table(storage).wait(0)


def assert_valid(status):
    players, winner = status["players"], status["winner"]
    assert 1 <= len(players) <= 8
    assert (status["phase"] == "won") == (winner is not None)
    assert (status["phase"] == "playing") == (status["current"] is not None)
    assert status["round"] >= 0 if status["phase"] == "playing" else status["round"] == 0
    assert status["current"] is None or not players[status["current"]]["sitting_out"]
    for seat, player in enumerate(players):
        assert min(player["sips"], player["shots"], player["chugs"]) >= 0
        assert player["score"] >= 0 or status["rules"] == "zilch"
        if status["ending"] == "first" and seat != winner:
            assert player["score"] < status["target"]
        if winner not in (None, seat) and not player["sitting_out"]:
            assert player["score"] < players[winner]["score"] + (status["ending"] == "last-turn")


@pytest.mark.parametrize("seed", SEEDS)
def test_the_game_is_valid_and_the_screen_is_whole(seed):
    for table in after_each_key(seed, 600):
        assert_valid(table.status)
        assert not table.canvas.faults


@pytest.mark.parametrize(
    ("seed", "keys"), [(0, 600), *(pytest.param(seed, 1500, marks=pytest.mark.long) for seed in range(8))]
)
def test_mashing_at_any_pace_leaves_a_valid_game(seed, keys):
    chance, table = random.Random(seed), Table(seed=seed)
    for count in range(keys):
        if not count % 50:
            table.set(**{name: chance.choice(choices) for name, choices in CHOICES.items()})
        table.set(target=max(20, table.box.reader.settings.span("target")[0]))
        key = chance.choice(KEYS[:-1])
        chance.choice([table.box.down, table.box.down, table.box.up])(key, table.now)
        table.now += chance.choice([0, 30, 100, 600, 1100, 31_000])
        if table.box.off:
            table.restart()
        assert_valid(table.status)
        assert len(table.box.frame()) == 1024


@pytest.mark.long
@pytest.mark.parametrize("seed", SEEDS)
def test_a_restart_after_any_key_gives_the_same_status(seed):
    for table in after_each_key(seed, 500):
        copy = restarted_copy(table)
        assert copy.status == table.status
        assert not copy.notices


@pytest.mark.long
@pytest.mark.parametrize("seed", SEEDS)
def test_undo_then_redo_changes_nothing(seed):
    chance = random.Random(seed)
    for table in after_each_key(seed, 400):
        if table.status["phase"] != "setup" and table.box.reader.game.played:
            copy = restarted_copy(table)
            game = copy.box.reader.game
            depth = chance.randint(1, min(12, game.played))
            standing = game.played - depth
            for _ in range(3 * depth):  # some go back to typing a total, or change the rematch
                if game.played > standing:
                    copy.press("*")
            assert game.played == standing
            assert copy.press("# 2 " * depth).status == table.status


@pytest.mark.parametrize("seed", SEEDS)
def test_a_refused_key_stores_nothing(seed):
    files = {}
    for table in after_each_key(seed, 1000):
        assert table.refusal is None or table.storage.files == files
        files = dict(table.storage.files)


def league(table):
    """Every game's shares, and the box's own tables."""
    reader = table.wait(0).box.reader
    tables = [result.shares(reader.people) for result in reader.results()]
    tables += [table.standings(period) for period in (EVENING, SEASON)]
    return [[(share.holder.id, list(share.counts)) for share in shares] for shares in tables]


@pytest.mark.parametrize("seed", SEEDS)
def test_no_quick_row_of_stars_from_the_menu_or_a_view_changes_a_game_or_the_league(seed):
    chance, pages = random.Random(seed), set()
    for table in after_each_key(seed, 1500):
        states = table.box.flow.states
        if states.covered and states.top.name != "key test" and chance.random() < 0.15:
            pages.add(states.dialog.title if states.dialog else states.top.view)
            before = table.status, league(table), dict(table.wait(0).storage.files)
            table.tap("* " * chance.randint(1, 50), after=chance.choice((100, 1000, 1999)))
            assert (table.status, league(table), table.storage.files) == before
        if table.box.off:
            table.restart()
    assert len(pages) > 8


@pytest.mark.parametrize("seed", SEEDS)
def test_a_star_alone_takes_back_any_move_rematch_or_new_game(seed):
    chance, tried = random.Random(seed), set()
    for count, table in enumerate(after_each_key(seed, 500)):
        if count % 5:
            continue
        copy = restarted_copy(table)
        before, slips = (copy.status, league(copy)), []
        for _ in range(chance.randint(1, 4)):
            slip = chance.choice(SLIPS[copy.status["phase"]])
            match = copy.box.reader.match
            if match and copy.status["phase"] == "setup" and match.game.untouched():
                continue  # a new game takes the place of one that was left before any move
            trial = restarted_copy(copy)
            refused = any(trial.press(key).refusal for key in slip.split())
            only_announced = slip == "roll" and trial.status == copy.status
            if not refused and not only_announced and trial.storage.files != copy.storage.files:
                copy, slips = restarted_copy(trial), [*slips, slip]
                tried.add(slip)
        for _ in slips:
            copy = restarted_copy(copy).press("*")
        assert (copy.status, league(copy)) == before, slips
    assert len(tried) > 6


@pytest.mark.long
def test_the_random_keys_reach_every_move_rule_set_and_setting():
    seen = set()
    wanted = {(name, choice) for name, choices in CHOICES.items() for choice in choices}
    wanted |= {*KINDS, *CHOICES["rules"], "won", True, "perfect"}
    for seed in range(40):
        if wanted <= seen:
            break
        for table in after_each_key(seed, 600):
            reader = table.box.reader
            seen |= {(name, getattr(reader.settings, name)) for name in CHOICES} | {reader.phase}
            seen |= {seat.strength or seat.sober for seat in reader.line_up.seated}
            if reader.phase != "setup" and reader.game.played:
                seen |= {reader.game.last.move.kind, reader.game.rules.name}
    assert wanted <= seen
