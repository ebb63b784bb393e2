"""`totals.txt`: the games that live on only as sums. A full Pico folds its oldest results into them."""

from ..game.position import Refused
from ..store.files import TOTALS
from ..store.formats import BAD_VALUE
from ..store.formats import TOTALS as TOTALS_KIND
from ..store.lines import to_json, whole_number
from ..store.port import shared
from .ledger import entries_content, read_entries, values_in
from .people import People
from .result import SEASON, Totals, stored_shares
from .seats import read_holder
from .standings import Calendar, Table, note_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..store.port import Storage
    from .result import Result, Share
    from .standings import Records

_SHARES_IN_A_LINE = 20


class TotalsFile:
    """`folded` is the number up to which no game has a result or a journal that counts. Raises OSError."""

    def __init__(self, storage: "Storage | None") -> None:
        self.exists = storage is not None and storage.size(TOTALS) is not None
        self.complete = self.exists  # whether it has all that an older format left only as totals
        self.by_number: dict[int, list[Result]] = {}
        self.records: Records = {}
        self.folded = 0
        self.changed = False
        self.whole = True
        self.was = b""  # as it is stored, if another program could replace it
        if storage is None or not self.exists:
            return
        opening, entries, self.whole = read_entries(storage, TOTALS, TOTALS_KIND)
        for entry in entries:
            try:
                self.folded = whole_number(opening.get("folded", 0))
                values = values_in(entry)
                if entry.startswith("record "):
                    holder = read_holder(values[3], values[4]) if values[3] else None
                    self.records[values[0] + ""] = (
                        whole_number(values[1], 1),
                        whole_number(values[2]),
                        holder,
                    )
                else:
                    totals = Totals(values)
                    self.by_number[totals.number] = self.by_number.get(totals.number, []) + [totals]
            except BAD_VALUE + (Refused,):
                self.whole = False
        self.was = self.content() if shared(storage) else b""

    def put(self, number: int, totals: "list[Result]") -> None:
        self.by_number[number] = totals
        self.changed = self.exists = True

    def add_records(self, records: "Records") -> None:
        for key, record in records.items():
            if key not in self.records or record[0] < self.records[key][0]:
                self.records[key] = record
                self.changed = self.exists = True

    def content(self) -> bytes:
        entries = []
        for number in sorted(self.by_number):
            entries += ["totals " + to_json(totals.values) for totals in self.by_number[number]]
        for key in sorted(self.records):
            turns, game, holder = self.records[key]
            who = [holder.id, holder.name] if holder else ["", ""]
            entries.append("record " + to_json([key, turns, game] + who))
        return entries_content(TOTALS_KIND, {"folded": self.folded}, entries)

    def fold(self, results: "list[Result]", upto: int, people: "People") -> None:
        """Adds the oldest results up: a sum for each run of them that stands together in one season."""
        newest = max([0] + [number for number in self.by_number if number <= self.folded])
        run = self.by_number.get(newest, [])
        # The sum that the last fold left goes on. The totals of format 2 stay as they are.
        run = self.by_number.pop(newest) if run and run[0].evenings and not run[0].of_evening else []
        for result in results:
            if run and not self._follows(result, run[-1]):
                self._sum(run, people)
                run = []
            note_record(self.records, result)
            run = run + [result]
        if run:
            self._sum(run, people)
        self.folded, self.changed, self.exists = upto, True, True

    def _follows(self, result: "Result", last: "Result") -> bool:
        """Whether it stands right after the last one, in its season."""
        between = [number for number in self.by_number if last.number < number <= result.number]
        next_place = last.place and [last.place[0], last.place[1] + 1]
        return result.begins != SEASON and result.place == next_place and not between

    def _sum(self, run: "list[Result]", people: "People") -> None:
        calendar = Calendar()  # of this run alone, as games with higher numbers may stand before it
        for result in run:
            calendar.advance(result)
        evenings = run[0].evenings + len([result for result in run[1:] if result.begins])
        order = [run[-1].number, run[0].begins, [calendar.evening, calendar.season], run[0].place]
        found: list[Result] = []
        nobody = People()
        for alone in (False, True):
            table = Table(alone)
            for result in run:  # under the ids that played, as a merge may yet be taken back
                has_merged_rivals = result.seats and len(result.shares(people)) < len(result.shares(nobody))
                table.add(result, people if has_merged_rivals else nobody)
            if table.games or not alone:
                shares = [table.rows[id] for id in sorted(table.rows)]
                found += totals_of(order, False, alone, table.games, shares)
                order[1] = 0
        found[0] = Totals(found[0].values + [evenings])
        self.by_number[run[-1].number] = self.by_number.get(run[-1].number, []) + found


def totals_of(
    order: "list[Any]", of_evening: bool, alone: bool, games: int, shares: "list[Share]"
) -> "list[Result]":
    """`order` is their number, `begins`, `numbered` and `place`. Many shares take several lines."""
    found: list[Result] = []
    for start in range(0, len(shares) or 1, _SHARES_IN_A_LINE):
        head = order + [int(of_evening), int(alone), games]
        if start:
            head[1] = head[6] = 0
        found.append(Totals(head + [stored_shares(shares[start : start + _SHARES_IN_A_LINE])]))
    return found
