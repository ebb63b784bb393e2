"""Which of the other box's games are duplicates of this one's.

Duplicates have one id, and the play of one begins the other's.
A game that both boxes played on has become two.
An id from an older format says only how the game began, so such duplicates also need the same people.
"""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from hashlib import sha256

from pig_box.backups.files import BoxFiles
from pig_box.core.store.files import journal_name
from pig_box.core.store.formats import Unreadable
from pig_box.core.store.lines import from_json, tidied, unseal
from pig_box.core.table.match import open_match
from pig_box.core.table.reader import Reader
from pig_box.core.table.result import Result
from pig_box.host.staging import Staging, Track
from pig_box.importer.calendar import GameStub
from pig_box.importer.people import PeopleMatch

_NOT_PLAY = (b"set ", b"leave", b"reopen", b"withdraw", b"by-")
_OLD = "old-"
_ORIGIN_DIGITS = 20


class Likeness(IntEnum):
    """Of their game to ours. The closest comes first."""

    SAME = 0
    LATER = 1
    EARLIER = 2
    DOUBTFUL = 3
    OTHER = 4


@dataclass
class Side:
    """One of the two boxes."""

    reader: Reader
    storage: BoxFiles | Staging
    games: list[GameStub]
    labels: set[tuple[str, str]]  # each id, with each name that it has played under

    def result(self, game: GameStub) -> Result:
        result = self.reader.result(game.number)
        if result is None:
            raise OSError(f"game {game.number} cannot be read any more")
        return result

    def journal(self, number: int) -> bytes | None:
        name = journal_name(number)
        size = self.storage.size(name)
        return None if size is None else self.storage.read(name, 0, size)

    def played_here(self) -> set[int]:
        """The games that were on this box's table, as far back as their journals tell."""
        found, match = set(), self.reader.match
        with suppress(Unreadable, OSError):
            while match:
                found.add(match.number)
                before = open_match(self.storage, match.after) if 0 < match.after < match.number else None
                match = before if before and match.after_id in ("", before.id) else None
        return found

    @cached_property
    def origins(self) -> dict[str, str]:
        """By the id of an old game: a hash of the first line with which it began, on whichever box that was.

        Format 2's import gave a journal a new first line, and so a new id. It kept that hash as `origin`.
        """
        found = {}
        for game in self.games:
            with suppress(OSError, ValueError, IndexError):
                if is_old(game):
                    line = tidied(self.journal(game.number) or b"").splitlines()[0]
                    opening = from_json(unseal(line, 0)[0].split(" ", 2)[2])
                    found[game.id] = str(opening.get("origin") or sha256(line).hexdigest()[:_ORIGIN_DIGITS])
        return found

    def entries(self, number: int) -> list[bytes] | None:
        """Those of a game's journal, or None if it does not have the whole game."""
        try:
            match = self.reader.moves_of(number)
            lines = tidied(self.journal(number) or b"").splitlines()
        except (Unreadable, OSError):
            return None
        return [line.rpartition(b" ")[0] for line in lines[1 : match.entries + 1]] if match else None


class Duplicates:
    def __init__(self, ours: Side, theirs: Side, people: PeopleMatch, track: Track) -> None:
        self._ours, self._theirs, self._people = ours, theirs, people
        self.pairs: dict[GameStub, GameStub] = {}  # ours, by theirs
        self.likeness: dict[GameStub, Likeness] = {}
        self.doubts: dict[GameStub, GameStub] = {}  # ours that each of theirs may be
        self._in_step = False  # whether a game has one number on both boxes, as in a box's own backup
        for games, own_games in track(candidates(ours, theirs), "Comparing"):
            self._pair(games, own_games)

    def is_taken_back(self, game: GameStub) -> bool:
        """Whether it is the game on our table, all of whose moves have been taken back since."""
        match = self._ours.reader.match
        if match is None or match.game.played or match.id != game.id:
            return False
        ours, theirs = (
            _play(entries or [])
            for entries in (self._ours.entries(match.number), self._theirs.entries(game.number))
        )
        return bool(theirs) and ours[: len(theirs)] == theirs

    def _pair(self, theirs: list[GameStub], ours: list[GameStub]) -> None:
        likenesses = [(self._compare(own, game), game, own) for game in theirs for own in ours]
        paired = set()
        for likeness, game, own in sorted(likenesses, key=lambda found: found[0]):
            if game in self.pairs:
                continue
            if likeness < Likeness.DOUBTFUL and own not in paired:
                self.pairs[game], self.likeness[game] = own, likeness
                paired.add(own)
                self._in_step |= game.number == own.number
            elif likeness is Likeness.DOUBTFUL:
                self.doubts.setdefault(game, own)

    def _compare(self, own: GameStub, game: GameStub) -> Likeness:
        ours, theirs = self._ours.result(own), self._theirs.result(game)
        if ours.entries == theirs.entries and ours.facts() == theirs.facts():
            return Likeness.SAME
        as_played = ours.with_amendments({}, {}), theirs.with_amendments({}, {})
        same_people = (
            not is_old(game) or self._people.same_seats(*as_played) or self._people.same_seats(ours, theirs)
        )
        our_entries, their_entries = self._ours.entries(own.number), self._theirs.entries(game.number)
        if our_entries is None or their_entries is None:
            return _by_results(ours, theirs, is_old(game)) if same_people else Likeness.DOUBTFUL
        one_journal = _one_begins_other(our_entries, their_entries)
        if one_journal and self._in_step and own.number == game.number:
            same_people = True  # they were named after a backup was made
        our_play, their_play = _play(our_entries), _play(their_entries)
        if not _one_begins_other(our_play, their_play):
            return Likeness.DOUBTFUL if same_people else Likeness.OTHER
        if not same_people:
            return Likeness.DOUBTFUL
        if len(our_play) != len(their_play):
            return _by_length(len(our_play), len(their_play))
        if one_journal and ours.id == theirs.id and ours.facts() != theirs.facts():
            return _by_length(ours.entries, theirs.entries)
        return Likeness.SAME


def is_old(game: GameStub) -> bool:
    return game.id.startswith(_OLD)


def candidates(ours: Side, theirs: Side) -> list[tuple[list[GameStub], list[GameStub]]]:
    """Their games and ours that have one id, or began alike."""
    origins = ours.origins | theirs.origins
    own = _grouped(ours.games, origins)
    return [(games, own[key]) for key, games in _grouped(theirs.games, origins).items() if key in own]


def played_alike(ours: Side, own: GameStub, theirs: Side, game: GameStub) -> bool:
    """Whether the moves of one begin the other's. Where a journal is gone, the results have to agree."""
    our_entries, their_entries = ours.entries(own.number), theirs.entries(game.number)
    if our_entries is None or their_entries is None:
        return _outcome(ours.result(own)) == _outcome(theirs.result(game))
    return _one_begins_other(_play(our_entries), _play(their_entries))


def _by_results(ours: Result, theirs: Result, of_old_format: bool) -> Likeness:
    """For a game whose journal one of the boxes has lost."""
    same = _outcome(ours) == _outcome(theirs)
    if of_old_format or ours.entries == theirs.entries:
        return Likeness.SAME if same else Likeness.DOUBTFUL
    if not same and min(ours, theirs, key=lambda result: result.entries).winner is not None:
        return Likeness.DOUBTFUL  # the win may have been taken back, or each box played to its own end
    return _by_length(ours.entries, theirs.entries)


def _by_length(ours: int, theirs: int) -> Likeness:
    return Likeness.SAME if ours == theirs else Likeness.LATER if theirs > ours else Likeness.EARLIER


def _grouped(games: list[GameStub], origins: dict[str, str]) -> dict[str, list[GameStub]]:
    found = defaultdict(list)
    for game in games:
        if not game.totals:
            found[origins.get(game.id, game.id)].append(game)
    return found


def _outcome(result: Result) -> object:
    seats = [
        (each.score, each.turns, each.pig_outs, each.best_turn, each.sitting_out) for each in result.seats
    ]
    return result.rules, result.target, result.winner, seats


def _play(entries: list[bytes]) -> list[bytes]:
    """The moves, undos and redos."""
    return [entry for entry in entries if not entry.startswith(_NOT_PLAY)]


def _one_begins_other(one: list[bytes], other: list[bytes]) -> bool:
    return one[: len(other)] == other[: len(one)]
