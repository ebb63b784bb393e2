"""What came of a game. It is kept for good, and is all that the league and the records read."""

from ..game.position import ENDINGS, MOST_SEATS
from ..game.rules import RULES
from ..store.lines import whole_number
from .edits import edited, read_edits
from .seats import STRENGTHS, Holder, LineUp, box, read_holder, read_seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from .people import People

# What a game begins. A season begins an evening too.
EVENING = 1
SEASON = 2

FIXED = 1
CALLED = 2
DAMAGED_END = 4
RECORD = 8
COUNTS = (
    "games",
    "finished",
    "wins",
    "points",
    "sips",
    "shots",
    "chugs",
    "pig_outs",
    "wipe_outs",
    "best_turn",
)
# Places in a stored result. `Result.__init__` names them all, in their order.
BEGINS = 11
_AMENDED = 14


def checked_date(value: "Any") -> str | None:
    if value is not None and (
        value.strip("0123456789-") or [len(part) for part in value.split("-")] != [4, 2, 2]
    ):
        raise ValueError("not a date")
    return value  # type: ignore[no-any-return]


def checked_game_id(value: "Any") -> str:
    if value.strip("0123456789abcdefol-") or len(value) > 16:
        raise ValueError("not a game's id")
    return value  # type: ignore[no-any-return]


class Share:
    """What one holder has of a game, or of many. `counts` are in the order of COUNTS."""

    place: int | None = None

    def __init__(self, holder: Holder, counts: "Sequence[int]") -> None:
        self.holder = holder
        self.counts = counts

    if TYPE_CHECKING:
        games: int
        finished: int
        wins: int
        points: int
        sips: int
        shots: int
        chugs: int
        pig_outs: int
        wipe_outs: int
        best_turn: int
    else:

        def __getattr__(self, name):
            if name not in COUNTS:
                raise AttributeError(name)
            return self.counts[COUNTS.index(name)]

    def plus(self, other: "Share") -> "Share":
        counts = [one + more for one, more in zip(self.counts, other.counts)]
        counts[-1] = max(self.counts[-1], other.counts[-1])
        return Share(self.holder, counts)


def add_share(rows: dict[str, Share], share: Share) -> None:
    """`rows` has a sum for each holder, by id."""
    id = share.holder.id
    rows[id] = rows[id].plus(share) if id in rows else share


class SeatResult:
    """Its seat is sober if the holder was so throughout."""

    def __init__(self, row: "list[Any]", seat: "list[Any]") -> None:
        self.seat = read_seat(seat)
        numbers: list[int] = row[4:14]
        if type(sum(numbers)) is not int:
            raise ValueError("not whole numbers")
        self.score, out, self.turns, self.pig_outs, self.wipe_outs, self.best_turn, self.biggest_loss = (
            numbers[:7]
        )
        self.sitting_out = bool(out)
        self.drinks = [0, 0, 0] if self.seat.sober else numbers[7:]
        # For each who has a share: the box's strength or "", their pig outs, wipe-outs and best turn.
        self.parts: list[list[Any]] = row[14] or []
        if row[14] == 1:
            self.parts = [[self.seat.strength] + row[7:10]]
        for part in self.parts:
            if type(part[1] + part[2] + part[3]) is not int or (part[0] != "" and part[0] not in STRENGTHS):
                raise ValueError("not a share")
        self.changed_hands = len(self.parts) > 1


class Result:
    """It is never changed. `values` are as stored: what the journal came to, then what was amended."""

    _NUMBERED = 12
    is_totals = False
    of_evening = True
    games = 1
    evenings = 1  # in which its games were played

    def __init__(self, values: "list[Any]") -> None:
        """Raises one of BAD_VALUE, or Refused."""
        self.values = values
        number, id, entries, date, rules, target, ending, opening = values[:8]
        first, winner, flags, begins, numbered, rows = values[8:_AMENDED]
        self.amended: dict[str, Any] = values[_AMENDED]
        self.edits = read_edits(values[_AMENDED + 1])
        amended = self.amended.get
        self.number, self.id, self.entries = whole_number(number), checked_game_id(id), whole_number(entries)
        self.date = checked_date(amended("date", date))
        self.rules, self.ending = RULES[rules].name, ENDINGS[ENDINGS.index(ending)]
        self.target, self.opening = whole_number(target), whole_number(opening)
        seats = amended("seats", rows)
        self.seats = [SeatResult(row, seats[place]) for place, row in enumerate(rows)]
        self.first = whole_number(first, 0, whole_number(len(rows), 1, MOST_SEATS) - 1)
        self.winner = None if winner is None else whole_number(winner, 0, len(rows) - 1)
        self.fixed, self.called = bool(flags & FIXED), bool(flags & CALLED)
        self.damaged, self.could_set_record = bool(flags & DAMAGED_END), bool(flags & RECORD)
        self.void = bool(amended("void"))
        self.alone = len([seat for seat in self.seats if seat.parts]) < 2  # nobody is beaten in such a game
        self._order(amended("begins", begins), numbered, amended("place"))

    @property
    def line_up(self) -> LineUp:
        return LineUp([each.seat for each in self.seats], len(self.seats))

    @property
    def begins_without_season(self) -> int:
        """What it would begin if it no longer began a season: what it did before, or else an evening."""
        return int(bool(self.amended.get("before_season", EVENING))) if self.begins == SEASON else self.begins

    def standings(self) -> list[int]:
        """The seats: the winner, then by score."""
        seats = self.seats
        return sorted(range(len(seats)), key=lambda seat: (seat != self.winner, -seats[seat].score, seat))

    def shares(self, people: "People") -> list[Share]:
        """One for each holder, by seat. One who handed a seat to the box keeps their turns."""
        found: list[Share] = []
        finished = int(self.winner is not None)
        still_in = len([each for each in self.seats if not each.sitting_out])
        for place, each in enumerate(self.seats):
            for strength, pig_outs, wipe_outs, best_turn in each.parts:
                won = int(place == self.winner and bool(strength) == bool(each.seat.strength))
                counts = [1, finished, won, won * still_in] + ([0, 0, 0] if strength else each.drinks)
                holder = box(strength) if strength else people.current(each.seat.who)
                share = Share(holder, counts + [pig_outs, wipe_outs, best_turn])
                for index, other in enumerate(found):
                    if other.holder.id == holder.id:  # in two seats, but in one game
                        found[index] = other.plus(Share(holder, [0, 0] + list(share.counts[2:])))
                        break
                else:
                    found.append(share)
        return found

    def amend(self, field: str, value: object, edits: str | None = None) -> "Result":
        """`edits` is the field's history, if it is not to gain a step."""
        amended = self.amended.copy()
        amended[field] = value
        if field == "place" and value is None:
            del amended[field]
        return self.with_amendments(amended, edited(self.edits, field, value, edits))

    def with_amendments(self, amended: "dict[str, Any]", edits: dict[str, str]) -> "Result":
        return Result(self.values[:_AMENDED] + [amended, edits])

    def renumbered(self, number: int, numbered: list[int] | None = None) -> "Result":
        values = [number] + self.values[1:]
        values[self._NUMBERED] = self.numbered if numbered is None else numbered
        return type(self)(values)

    def facts(self) -> object:
        """All that its journal came to, but for the names and where it stands among one box's games."""
        return self.values[3:BEGINS], [row[:1] + row[2:] for row in self.values[_AMENDED - 1]]

    def _order(self, begins: int, numbered: list[int], place: list[int] | None) -> None:
        self.begins = whole_number(begins, 0, SEASON)
        # The least numbers for its evening and season, where earlier games are gone without a result.
        self.numbered = [whole_number(numbered[0]), whole_number(numbered[1])] if numbered else []
        # It stands before the game of that number, which is no higher than its own, at that rank.
        self.place = [whole_number(place[0], 0, self.number), whole_number(place[1])] if place else None


class Totals(Result):
    """Games that have no results of their own any more. It stands where one of them stood."""

    _NUMBERED = 2
    is_totals = True
    id = rules = ending = ""
    entries = target = opening = first = 0
    date = winner = None
    fixed = called = damaged = could_set_record = void = False

    def __init__(self, values: "list[Any]") -> None:
        """Raises one of BAD_VALUE, or Refused."""
        self.values = values
        number, begins, numbered, place, of_evening, alone, games, shares = values[:8]
        self.number = whole_number(number)
        self._order(begins, numbered, place)
        self.amended, self.edits, self.seats = {"place": self.place} if self.place else {}, {}, []
        self.of_evening, self.alone, self.games = bool(of_evening), bool(alone), whole_number(games)
        self.evenings = whole_number(values[8]) if values[8:] else int(self.of_evening)
        self._shares = [
            Share(read_holder(row[0], row[1]), [whole_number(row[2 + at]) for at in range(len(COUNTS))])
            for row in shares
        ]

    def shares(self, people: "People") -> list[Share]:
        found: dict[str, Share] = {}
        for share in self._shares:
            add_share(found, Share(people.current(share.holder), share.counts))
        return [found[id] for id in sorted(found)]

    def with_amendments(self, amended: "dict[str, Any]", edits: dict[str, str]) -> "Result":
        """Only where they stand, and what they begin, can change."""
        order = [self.number, amended.get("begins", self.begins), self.numbered, amended.get("place")]
        return Totals(order + self.values[4:])

    def with_shares(self, shares: "Sequence[Share]") -> "Totals":
        return Totals(self.values[:7] + [stored_shares(shares)] + self.values[8:])


def stored_shares(shares: "Sequence[Share]") -> "list[list[Any]]":
    return [[share.holder.id, share.holder.name] + list(share.counts) for share in shares]
