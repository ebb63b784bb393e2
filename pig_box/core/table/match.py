"""A match is one journal replayed: its line-up, its game, and the result that they come to.

Playing and replaying go through the same `_apply`, so they cannot disagree.
"""

from ..game.game import Game
from ..game.moves import CALL, Move, Terms, parse_move
from ..game.position import Refused
from ..game.rules import RULES
from ..game.tally import Tally
from ..store.formats import BAD_VALUE, DAMAGED, VERSION, Unreadable
from ..store.journal import SET, Journal
from ..store.lines import from_json, to_json, whole_number
from .result import CALLED, DAMAGED_END, FIXED, RECORD, SEASON, Result, checked_date, checked_game_id
from .seats import LineUp, Seat, read_line_up
from .settings import WIN_DRINKS, Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..store.port import Storage
    from .upgrade.journal import OldJournal

UNDO = "undo"
REDO = "redo"
BY_THROWS = "by-throws"  # a table that types totals types this one turn throw by throw
BY_TOTAL = "by-total"

# How a game began, and so where `*` goes back to.
FROM_SETUP = "setup"
REMATCH = "rematch"
LINE_UP = "line-up"  # over a game that was open
_MOST_CACHED_MOVES = 64


class Match:
    old: "OldJournal | None" = None  # what a journal of an older format says besides
    filed: Result | None = None  # its result as it is stored, while it is on the table

    def __init__(self, journal: Journal, opening: "dict[str, Any]") -> None:
        """Raises one of BAD_VALUE for an opening that makes no sense."""
        self.journal = journal
        self.id = checked_game_id(opening["id"])
        self.began: str = opening["began"]
        if self.began not in (FROM_SETUP, REMATCH, LINE_UP):
            raise ValueError("not a beginning")
        self.after = whole_number(opening["after"][0])  # the number of the game before, or 0
        self.after_id = checked_game_id(opening["after"][1])
        self.date = checked_date(opening["date"])
        self.begins: int | None = whole_number(opening["begins"], 0, SEASON)  # None: the upgrade knows
        self.settings = Settings(opening["settings"])  # as they stood at its last move
        self.entries = 0
        self.moves_made = 0  # with those that were taken back
        self.by_throws = False
        self._drinkers: set[str] = set()  # all who were ever not sober in it
        self._strengths: dict[int, str] = {}  # the last at which the box had each seat
        self._moves: dict[str, Move] = {}  # by entry: a game has few different ones, and parsing is slow
        self._told: LineUp = read_line_up(opening["line_up"])  # as its last entry has it
        self._line_up = self._told  # with the seats that the game has now
        self._seat(self._told)
        count = self._told.count
        self.game = self._new_game(count, whole_number(opening["first"], 1, count) - 1)

    @property
    def number(self) -> int:
        return self.journal.number

    @property
    def damaged(self) -> bool:
        return self.journal.damaged

    @property
    def size(self) -> int:
        """Of the journal, with what is not saved yet."""
        return self.journal.end + len(self.journal.unsaved)

    @property
    def line_up(self) -> LineUp:
        """As its journal has it. A reader gives it today's names."""
        count = len(self.game.position.scores)
        if self._line_up.count != count:  # someone has joined, or that was taken back
            self._line_up = self._told.with_count(count)
        return self._line_up

    def drinks(self, seat: int) -> list[int]:
        """None for one who was sober throughout, whoever the seat was thought to be."""
        return (
            self.game.tally.drinks[seat] if self.line_up.seats[seat].who.id in self._drinkers else [0, 0, 0]
        )

    def add(self, entry: str) -> None:
        """Applies a new entry, or raises Refused."""
        self._apply(entry)
        self.journal.add(entry)

    def tell(self, values: "dict[str, Any]") -> None:
        """Adds a `set` entry."""
        self.add(SET + to_json(values))

    def reseat(self, line_up: LineUp) -> None:
        stored = line_up.stored()
        if stored != self.line_up.stored():
            self.tell({"line_up": stored})

    def replay(self, entry: str) -> None:
        try:
            self._apply(entry)
        except BAD_VALUE + (Refused,):
            raise ValueError("not legal here")

    def result(self, begins: int, numbered: list[int]) -> Result:
        """The one place that says who played, who won and who drank."""
        game = self.game
        position, tally = game.position, game.tally
        rows = []
        for place, seat in enumerate(self.line_up.seated):
            row = Seat(seat.who, seat.who.id not in self._drinkers, seat.strength).stored()
            row += [position.scores[place], int(position.sitting_out[place]), tally.turns[place]]
            row += _turns(tally, place) + [tally.biggest_loss[place]] + tally.drinks[place]
            rows.append(row + [self._parts(place, seat)])
        won_alone = game.first_seats == 1 and position.winner is not None
        flags = FIXED * bool(tally.fixes) + DAMAGED_END * self.damaged
        flags += CALLED * bool(game.last and game.last.move.kind == CALL)
        flags += RECORD * (won_alone and not tally.table_changes and not tally.played_by_bot)
        values = [self.number, self.id, self.entries, self.date] + list(self.settings.game_rules())
        return Result(values + [game.first, position.winner, flags, begins, numbered, rows, {}, {}])

    def _parts(self, place: int, seat: Seat) -> "int | list[list[Any]]":
        """Who has a share in a seat: 0 for nobody, 1 for its holder alone, or else each with their turns.

        Nobody has one before the first throw or a win, nor one who sat out without a throw.
        """
        tally, out = self.game.tally, self.game.position.sitting_out[place]
        if not self.has_throws() and self.game.position.winner is None:
            return 0
        person = tally.played_by_person >> place & 1 or any(tally.drinks[place]) or not (seat.strength or out)
        box = tally.played_by_bot >> place & 1 or (seat.strength and not out)
        if not (person if seat.strength else box):
            return int(bool(person or box))
        from ..game.correction import corrected_outcomes

        own, boxes = Tally(), Tally()
        for outcome in corrected_outcomes(self.game, place):
            (boxes if outcome.by_bot else own).count(outcome)
        parts: list[list[Any]] = [[""] + _turns(own, place)] if person else []
        return parts + ([[self._strengths[place]] + _turns(boxes, place)] if box else [])

    def _apply(self, entry: str) -> None:
        move = self._moves.get(entry)
        if move is None:
            if entry in (BY_THROWS, BY_TOTAL):
                self.by_throws = entry == BY_THROWS
            elif entry in (UNDO, REDO):
                (self.game.undo if entry == UNDO else self.game.redo)()
                self.by_throws = False
            elif entry.startswith(SET):
                values = from_json(entry[len(SET) :])
                self._set(self.old.translated(values) if self.old else values)
            elif not (self.old and self.old.takes(entry)):
                move = parse_move(entry)
                if len(self._moves) < _MOST_CACHED_MOVES:
                    self._moves[entry] = move
        if move is not None:
            self.game.replay(move, self._terms)
            self.moves_made += 1
            self.by_throws = False
        self.entries += 1

    def _set(self, values: "dict[str, Any]") -> None:
        stored = self.settings.stored.copy()
        stored.update(values)
        settings, game = Settings(stored), self.game
        line_up = read_line_up(values["line_up"]) if "line_up" in values else self._told
        date = checked_date(values.get("date", self.date))
        begins = whole_number(values["begins"], 0, SEASON) if "begins" in values else self.begins
        new_rules = settings.game_rules() != self.settings.game_rules()
        if new_rules and self.has_throws():
            raise Refused("has_thrown")
        self.settings, self.date, self.begins = settings, date, begins
        self._seat(line_up)
        if new_rules:
            self.game = self._new_game(game.first_seats, game.first)
            for move in game.moves():
                try:
                    self.game.play(move, self._terms)
                except Refused:
                    pass  # a score that was fixed beyond the new target

    def has_throws(self) -> bool:
        """Whether a throw, a bank or a total stands."""
        return bool(self.game.tally.played_by_person | self.game.tally.played_by_bot)

    def _new_game(self, seats: int, first: int) -> Game:
        rules, target, ending, opening = self.settings.game_rules()
        return Game(RULES[rules], target, seats, first, ending, opening)

    def _seat(self, line_up: LineUp) -> None:
        self._told = line_up
        self._line_up = line_up
        abstainers = bots = 0
        for place, seat in enumerate(line_up.seats):
            if seat.strength:
                bots |= 1 << place
                self._strengths[place] = seat.strength
            if seat.sober:
                abstainers |= 1 << place
            else:
                self._drinkers.add(seat.who.id)
        self._terms = Terms(WIN_DRINKS[self.settings.drinks], abstainers | bots, bots)


def _turns(tally: Tally, seat: int) -> list[int]:
    return [tally.pig_outs[seat], tally.wipe_outs[seat], tally.best_turn[seat]]


def open_match(storage: "Storage", number: int, keeps_text: bool = False) -> Match:
    """A stored game as it began, before any entry. Raises Unreadable or OSError."""
    journal = Journal(number, keeps_text)
    opening = journal.open(storage)
    try:
        if journal.version == VERSION:
            return Match(journal, opening)
        from .upgrade.journal import OldJournal

        old = OldJournal(opening, journal.version, journal.checksum)
        match = Match(journal, old.opening)
        match.old, match.begins = old, None
        return match
    except BAD_VALUE + (Refused,):
        raise Unreadable(DAMAGED)


def read_match(storage: "Storage", number: int, keeps_text: bool = False) -> Match:
    """Replays a journal up to its last good entry. It never writes. Raises Unreadable or OSError."""
    match = open_match(storage, number, keeps_text)
    for _ in match.journal.replay(match.replay):
        pass
    return match
