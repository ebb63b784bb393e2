"""Two boxes play, correct, fold and import both ways in any order. Each league is what was played.

Each game has a target of its own, by which the model knows it for as long as it has a result.
"""

import re
from collections import Counter
from itertools import count
from random import Random
from typing import NamedTuple

import pytest

from tests.backup.folding import fold
from tests.seeds import seeds

NAMES = ["Ada", "Bob", "Cyril", "Dana"]


class Game(NamedTuple):
    winner: str
    loser: str
    void: bool = False
    corrected: bool = False


class Pub:
    def __init__(self, boxes, chance, on):
        self.boxes, self.chance, self.on = boxes, chance, on
        self.played = {box: {} for box in boxes}  # what each must count, by target
        self.has_clock = {box: chance.random() < 0.7 for box in boxes}
        self.targets, self.day, self.corrected = count(10), 0, set()

    def step(self):
        box = self.chance.choice(self.boxes)
        self.chance.choice([self.play] * 3 + [self.take] * 3 + [self.correct, fold, fold])(box)
        self.check(box)

    def check(self, box):
        games = [game for game in self.played[box].values() if not game.void]
        wins, losses = Counter(game.winner for game in games), Counter(game.loser for game in games)
        assert box.league() == {name: (wins[name] + losses[name], wins[name]) for name in wins + losses}

    def play(self, box):
        """An evening, which may begin a season."""
        chance, self.day = self.chance, self.day + 1
        self.on(f"2026-{self.day // 28 + 1:02d}-{self.day % 28 + 1:02d}" if self.has_clock[box] else None)
        if self.played[box]:
            box(f"press # 0 {chance.choice('3334')} roll")
        for _ in range(chance.randint(1, 6)):
            game, target = Game(*chance.sample(NAMES, 2)), next(self.targets)
            box(f"set names={game.winner},{game.loser} target={target}")
            throws = "1 1 " * chance.randrange(4) + "6 " * (target // 6 + chance.randint(1, 3))
            box(f"press 2 roll {throws} bank # 5 roll")
            self.played[box][target] = game

    def correct(self, box):
        """Each game only once, so that the boxes cannot disagree."""
        games = [
            (number, target) for number, target in box.games("game", "target") if target not in self.corrected
        ]
        if games:
            number, target = self.chance.choice(games)
            game = self.played[box][target]._replace(corrected=True)
            if self.chance.random() < 0.5:
                box(f"void {number}")
                game = game._replace(void=True)
            else:
                winner, loser = self.chance.sample(NAMES, 2)
                box(f"amend {number} names={winner},{loser}")
                game = game._replace(winner=winner, loser=loser)
            self.played[box][target] = game
            self.corrected.add(target)

    def take(self, box):
        """Gives what the import said, or None if it asked what nobody could answer."""
        source = self.chance.choice([other for other in self.boxes if other is not box])
        ours, theirs = self.played[box], self.played[source]
        here, there = {target for (target,) in box.games("target")}, dict(source.games("target", "game"))
        files, command = box.files(), f"import '{source.data}'"
        said = box(command, code=None)
        if not said:
            assert box.files() == files
            answer = self.answer(box.errors, there, ours, theirs)
            if answer is None:
                return None
            command += f" --already-here {answer}"
            said = box(command)
        for target, game in theirs.items():
            if target not in ours or (game.corrected and target in here and target in there):
                ours[target] = game
        files = box.files()
        box(command)
        assert box.files() == files
        return said

    def answer(self, question, numbers, ours, theirs):
        """The truth, unless only a part of their totals is here."""
        known = [str(number) for target, number in numbers.items() if target in ours]
        assert "--already-here none" in question
        if totals := re.search(r"\(numbered (.*)\)", question):
            are_here = {target in ours for target in theirs.keys() - numbers.keys()}
            if len(are_here) > 1:
                return None
            known += totals[1].replace(" to ", "-").split(", ") if are_here == {True} else []
        return ",".join(known) or "none"


def seasons(box, targets):
    found = {}
    for target, season in box.games("target", "season"):
        if target in targets:
            found.setdefault(season, set()).add(target)
    return list(found.values())


@pytest.mark.parametrize("seed", seeds(2, 6))
def test_each_league_is_the_games_that_were_played(pig_box, on, seed):
    one, other = boxes = [pig_box.beside(name) for name in "ab"]
    pub = Pub(boxes, Random(seed), on)
    for box in boxes:
        pub.play(box)
    for _ in range(24):
        pub.step()
    said = [pub.take(box) for box in (one, other, one)]
    for box in boxes:
        pub.check(box)
    if None not in said:
        assert pub.played[one].keys() == pub.played[other].keys()
        assert one.league() == other.league() or all("could not be matched" in each for each in said[1:])
        both = set.intersection(*({target for (target,) in box.games("target")} for box in boxes))
        is_named = all("To mend that here" in each for each in said[1:])
        assert is_named or seasons(one, both) == seasons(other, both)
