"""What results add up to: evenings and seasons, league tables and their one order, and records."""

from .names import alphabet_key
from .result import EVENING, SEASON, Share, add_share
from .seats import GUEST, PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .people import People
    from .result import Result
    from .seats import Holder

    # By rule set and target: the fewest turns alone, the game, and who. Format 2 kept only the turns.
    Records = dict[str, tuple[int, int, Holder | None]]


class Calendar:
    """Numbers evenings and seasons from 1. Give it every result, oldest first, the void ones too."""

    def __init__(self) -> None:
        self.evening = self.season = 0

    def advance(self, result: "Result") -> tuple[int | None, int]:
        """The result's evening and season. Totals of a whole season are in no evening."""
        self.season += result.begins == SEASON or not self.season
        if result.evenings:  # the first of them may have begun before
            self.evening += result.evenings - (self.evening > 0 and not result.begins)
        if result.numbered:
            self.evening = max(self.evening, result.numbered[0])
            self.season = max(self.season, result.numbered[1])
        return self.evening if result.of_evening else None, self.season


class Table:
    """Adds up the games that count: those with rivals, or else those that were played `alone`."""

    def __init__(self, alone: bool = False) -> None:
        self.alone = alone
        self.games = 0
        self.rows: dict[str, Share] = {}  # by the holder's id

    def add(self, result: "Result", people: "People") -> None:
        if result.void or result.alone != self.alone:
            return
        shares, rows = result.shares(people), self.rows
        self.games += result.games if shares else 0
        for share in shares:
            add_share(rows, share)


def ranked(rows: "dict[str, Share]", period: int, language: str) -> list[Share]:
    """By wins in an EVENING, and otherwise by points. Equals share a place. A SEASON has only people."""
    order = []
    for id, share in rows.items():
        kind, score = share.holder.kind, share.wins if period == EVENING else share.points
        if kind == PERSON:
            order.append((-score, 0, alphabet_key(share.holder.name, language), id))
        elif period != SEASON:
            order.append((-score, 1 if kind == GUEST else 2, (f"{id:>8}" if kind == GUEST else id, ""), id))
    order.sort()
    table: list[Share] = []
    for index, key in enumerate(order):
        table.append(Share(rows[key[3]].holder, rows[key[3]].counts))
        table[-1].place = table[-2].place if index and key[0] == order[index - 1][0] else index + 1
    return table


def record_key(result: "Result") -> str:
    return f"{result.rules} {result.target}"


def note_record(records: "Records", result: "Result") -> None:
    """Takes the game's record, if it betters the one that is there."""
    if result.could_set_record and not result.void:
        key, seat = record_key(result), result.seats[0]
        if key not in records or seat.turns < records[key][0]:
            records[key] = (seat.turns, result.number, seat.seat.holder)
