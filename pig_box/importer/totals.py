"""Which of the other box's games and totals count here already, though no id can say so.

Totals have no ids. What is known of them follows from three facts:
- An import brings all that a box has, in the order of its numbers, and its people too.
- So whoever has a game has all that stood before it on the box where it was played.
- A box folds its games in the order of their numbers.
What these leave open is asked, and never guessed.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from pig_box.core.table.people import People
from pig_box.core.table.result import Result, Share, add_share
from pig_box.core.table.seats import PERSON, Holder, guest
from pig_box.importer.calendar import GameStub
from pig_box.importer.duplicates import Side, is_old
from pig_box.importer.people import PeopleMatch

_NEVER = float("inf")


class Undecided(Exception):
    """Only the user can say whether these games and totals of the other box count here already."""

    def __init__(self, games: list[GameStub]) -> None:
        self.games = games


class Unasked(Exception):
    """The user's answer has numbers that were not in question."""

    def __init__(self, numbers: set[int]) -> None:
        self.numbers = numbers


@dataclass
class _Box:
    side: Side
    shared: dict[GameStub, GameStub]  # the other's game, for each that both have by its id
    unpaired: list[GameStub]
    played_here: set[int] = field(init=False)
    passed_on: int = field(init=False)  # up to this number, all that it has counts on the other box too
    in_step: int = field(init=False)  # up to this one, its games have their numbers there too, as in a backup

    def __post_init__(self) -> None:
        numbers = {game.number for game, twin in self.shared.items() if game.number == twin.number}
        others = (game.number for game in self.side.games if not game.totals and game.number not in numbers)
        end = min(others, default=_NEVER)
        self.in_step = max((number for number in numbers if number < end), default=0)
        self.played_here = self.side.played_here()
        self.passed_on = max(self.played_here & {game.number for game in self.shared}, default=0)

    def came_later(self, totals: GameStub, other: "_Box") -> set[GameStub]:
        """What the other box got only after a game that is younger here than these totals."""
        younger = [(game, twin) for game, twin in self.shared.items() if game.number > totals.number]
        first = min((twin.number for _, twin in younger), default=_NEVER)
        first_from_here = min(
            (twin.number for game, twin in younger if game.number in self.played_here), default=_NEVER
        )
        return {
            game
            for game in other.unpaired
            if game.number > (first if game.number in other.played_here else first_from_here)
        }


class Overlap:
    """`pairs` has our game for each of theirs, and gains the totals that are the same on both boxes.

    Afterwards `counted` is what else of theirs counts here, and `unchecked` those of it whose sums could not
    be compared. `answer` has the numbers that the user says count here. Raises Undecided or Unasked.
    """

    def __init__(
        self,
        ours: Side,
        theirs: Side,
        pairs: dict[GameStub, GameStub],
        people: PeopleMatch,
        have_met: bool,
        answer: set[int] | None,
    ) -> None:
        self.counted: list[GameStub] = []
        self.unchecked: list[GameStub] = []
        self._people, self._have_met = people, have_met or bool(pairs)
        self._our_side = ours
        shared = {game: own for game, own in pairs.items() if game.id == own.id}
        if pairs:
            pairs |= self._same_totals(ours, theirs)
        paired = set(pairs.values())
        only_here = [game for game in ours.games if game not in paired]
        only_there = [game for game in theirs.games if game not in pairs]
        if only_here and only_there and any(game.totals for game in only_here + only_there):
            self._ours = _Box(ours, {own: game for game, own in shared.items()}, only_here)
            self._theirs = _Box(theirs, shared, only_there)
            self._find_by_sums()
            self._settle(answer)
        # A slip must not pass for "none", which would count the games twice.
        if unasked := (answer or set()) - {game.number for game in (*pairs, *self.counted)}:
            raise Unasked(unasked)

    def _same_totals(self, ours: Side, theirs: Side) -> dict[GameStub, GameStub]:
        free = {game: self._sums(ours, [game]) for game in ours.games if game.totals}
        pairs = {}
        for game in theirs.games if free else ():
            if game.totals:
                sums = self._sums(theirs, [game])
                if own := next((own for own in free if free[own] == sums), None):
                    pairs[game] = own
                    del free[own]
        return pairs

    def _find_by_sums(self) -> None:
        """They have the games of some of our totals. Those that add up to just that are the ones."""
        ours, theirs = self._ours, self._theirs
        totals = [game for game in ours.unpaired if game.totals and game.number <= ours.passed_on]
        if games := self._adding_up_to(totals, ours, theirs):
            self.counted += games
            ours.unpaired = [game for game in ours.unpaired if game not in totals]
            theirs.unpaired = [game for game in theirs.unpaired if game not in games]

    def _adding_up_to(self, totals: list[GameStub], box: _Box, other: _Box) -> set[GameStub]:
        """The other box's games and totals that have just the sums of these, if any are found."""
        suspects = {game for each in totals for game in self._may_be_in(each, box, other)}
        unsent = {
            game for game in suspects if game.number in other.played_here and game.number > other.passed_on
        }
        coarse = any(map(_is_of_format_2, totals))
        wanted = self._sums(box.side, totals, coarse)
        choices = (games for games in (suspects, suspects - unsent) if games)
        return next((games for games in choices if self._sums(other.side, games, coarse) == wanted), set())

    def _settle(self, answer: set[int] | None) -> None:
        ours, theirs = self._ours, self._theirs
        suspects = {game for game in theirs.unpaired if game.totals and self._may_be_in(game, theirs, ours)}
        our_totals = [game for game in ours.unpaired if game.totals]
        for totals in our_totals:
            suspects |= {game for game in self._may_be_in(totals, ours, theirs) if not game.totals}
        if answer is None and (open := [game for game in suspects if game.number > theirs.passed_on]):
            raise Undecided(open)
        here = [game for game in suspects if game.number <= theirs.passed_on or game.number in (answer or ())]
        if not here:  # to add our totals' games up would read their results for nothing
            return
        self.counted += here
        their_totals = [game for game in here if game.totals]
        matched = self._adding_up_to(our_totals, ours, theirs)
        if self._adding_up_to(their_totals, theirs, ours):
            matched.update(their_totals)
        self.unchecked = [game for game in here if game not in matched]

    def _may_be_in(self, totals: GameStub, box: _Box, other: _Box) -> list[GameStub]:
        """Those of the other box's games and totals that may share a game with these."""
        later = box.came_later(totals, other)
        return [
            game
            for game in other.unpaired
            if game not in later
            and (self._have_met or _may_have_only_guests(game))
            and (totals not in other.came_later(game, box) if game.totals else _fits(game, totals, box))
        ]

    def _sums(self, side: Side, games: Iterable[GameStub], coarse: bool = False) -> object:
        """By who people are here. `coarse` is only games and wins, for the totals of format 2."""
        rows: tuple[dict[str, Share], dict[str, Share]] = {}, {}  # with rivals, and alone
        for game in games:
            result: Result = game.totals or side.result(game)
            for share in () if result.void or (coarse and result.alone) else result.shares(People()):
                add_share(rows[result.alone], Share(self._holder(side, share.holder), share.counts))
        return [
            {id: (row.games, row.wins) if coarse else list(row.counts) for id, row in each.items()}
            for each in rows
        ]

    def _holder(self, side: Side, holder: Holder) -> Holder:
        """Each box numbers its guests for itself, so they count together."""
        if holder.kind != PERSON:
            return guest()
        people = self._our_side.reader.people
        return people.current(holder if side is self._our_side else self._people.holder(holder))


def have_met(ours: People, theirs: People) -> bool:
    """Whether one may have had games of the other. Ask it before their people are matched."""
    return any(ours.with_id(id) for person in theirs.all for id in (person.id, *person.also))


def count_games(games: Iterable[GameStub]) -> int:
    return sum(game.totals.games if game.totals else 1 for game in games)


def _may_have_only_guests(game: GameStub) -> bool:
    """Boxes that know nobody in common can have passed on only a game of guests."""
    if game.totals:
        return any(share.holder.kind != PERSON for share in game.totals.shares(People()))
    return not any(game.people)


def _fits(game: GameStub, totals: GameStub, box: _Box) -> bool:
    in_step = max(game.number, totals.number) < box.in_step
    if _is_of_format_2(totals):  # which stand where their first game stood. A fold's stand at its last
        return is_old(game) and not (in_step and game.number < totals.number)
    return not (in_step and game.number > totals.number)


def _is_of_format_2(game: GameStub) -> bool:
    """Its league knew no best turns, and no unfinished games. A fold's first line counts evenings."""
    totals = game.totals
    return (
        totals is not None
        and (totals.of_evening or not totals.evenings)
        and all(not share.best_turn and share.finished == share.games for share in totals.shares(People()))
    )
