"""Every game's result, wherever it is just now: on the table, in the ledger, or still only in its journal.

These always hold:
- A stored result is final, unless its game is unfiled or its file is behind. Then its journal may know more.
- A journal never takes a result away: not if it is gone, unreadable, shorter or another game's.
- What was amended stays with a result when its journal is read again.
"""

from ..store.files import (
    RESULTS_IN_A_FILE,
    TOTALS,
    first_result_in,
    highest_in_use,
    journal_name,
    number_of,
    results_name,
)
from ..store.formats import NEWER, UNFINISHED, Unreadable
from ..store.lines import separate_lines
from ..store.port import shared
from .ledger import numbers_in_file
from .match import open_match
from .notices import notify, with_cause
from .result import BEGINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from ..store.port import Storage
    from .ledger import Ledger
    from .match import Match
    from .notices import Notices
    from .people import People
    from .result import Result
    from .sequence import Sequence
    from .standings import Records
    from .totals import TotalsFile
    from .upgrade.league import OldLeague

_NO_SUCH_FILE = 2


class Archive:
    def __init__(
        self, storage: "Storage", ledger: "Ledger", sequence: "Sequence", people: "People", notices: "Notices"
    ) -> None:
        self._storage = storage
        self._ledger = ledger
        self._sequence = sequence
        self._people = people
        self._notices = notices
        self._old_league: OldLeague | None = None
        self._live: tuple[Match, int, Result | None, Result] | None = None  # the last that was worked out
        self.totals_file: TotalsFile | None = None  # once it has been read
        self.revision = 0  # rises when anything changes but the game on the table
        self.failures = 0  # of storage, each of which may have left a result out

    def result(self, number: int) -> "Result | None":
        """None if no such game has a move. A fault goes to the notices."""
        steps = self.result_steps(number)
        try:
            while True:
                next(steps)
        except StopIteration as stop:
            return stop.value  # type: ignore[no-any-return]
        except OSError as error:
            self._failed(results_name(number), error)
            return None

    def result_steps(self, number: int) -> "Generator[None, None, Result | None]":
        """`result` in short steps. Raises OSError if the ledger cannot be read."""
        sequence = self._sequence
        match, stored = sequence.held(number), self._ledger.get(number)
        if match is None:
            if number == sequence.passed_over:
                return stored
            try:
                if (stored and self._is_final(stored)) or self._storage.size(journal_name(number)) is None:
                    return stored
                match = open_match(self._storage, number)
                yield from match.journal.replay(match.replay)
            except OSError as error:
                # A box beside this reader may just have removed a game that had no move.
                if getattr(error, "errno", 0) != _NO_SUCH_FILE:
                    sequence.unreadable.add(number)
                    self._failed(journal_name(number), error)
                return stored
            except (Unreadable, MemoryError) as error:
                reason = getattr(error, "reason", "")
                if stored is None and reason != UNFINISHED:
                    text = "game_newer" if reason == NEWER else "game_unreadable"
                    notify(self._notices, text, journal_name(number))
                return stored
            match.filed = stored = self._ledger.get(number)
            if stored and (stored.id != match.id or stored.entries > match.entries):
                return stored
            self._miss_file(number)
            is_behind = stored.entries < match.entries if stored else match.game.played
            if is_behind and sequence.is_filed(number) and number not in self._ledger.lost:
                self._ledger.is_lost("results_behind", number)
        return self.result_of(match) if match.game.played else None

    def result_of(self, match: "Match") -> "Result":
        """Of a game as it stands, even one with no move."""
        live, filed = self._live, match.filed
        if live and live[0] is match and live[1] == match.entries and live[2] is filed:
            return live[3] if live[3].number == match.number else live[3].renumbered(match.number)
        if match.old is None:
            result = match.result(match.begins or 0, [])
        else:
            begins, numbered = (
                (filed.values[BEGINS], filed.numbered) if filed else self.old_league().order_of(match)
            )
            result = match.result(begins if match.begins is None else match.begins, numbered)
            if not filed and match.number in self.old_league().voided:
                result = result.amend("void", True)
        if filed and (filed.amended or filed.edits) and match.game.played:
            amended = filed.amended.copy()
            if filed.entries != match.entries or match is self._sequence.match:
                amended.pop("seats", None)  # a game that comes onto the table takes them into its journal
            result = result.with_amendments(amended, filed.edits)
        if match is self._sequence.match:
            self._live = match, match.entries, filed, result
        return result

    def store(self, number: int, result: "Result | None") -> None:
        """Raises OSError."""
        self._miss_file(number)
        self._ledger.put(number, result)
        self._ledger.lost.discard(number)
        match = self._sequence.held(number)
        if match:
            match.filed = result

    def scan(self) -> "Iterator[Result | None]":
        """Every result and total, the last first, with a None after each short step.

        The game on the table comes even if it has no move, so that its place is known. If storage fails,
        `failures` rises.
        """
        try:
            yield from self._scan()
        except OSError as error:
            self._failed("the list of games", error)

    def _scan(self) -> "Iterator[Result | None]":
        storage, totals = self._storage, self.totals()
        number = max(self._sequence.newest, _last_in_file(highest_in_use(storage)) if shared(storage) else 0)
        waiting: dict[int, list[tuple[int, int, int]]] = {}  # those with a place: rank, number and index
        stored: list[int] | None = None  # where files are, once a stretch without any has been met
        while number >= 0:
            found, is_gap = None, True
            match = self._sequence.match
            try:
                if match and match.number == number:
                    found = self.result_of(match)
                elif number > totals.folded:
                    found = yield from self.result_steps(number)
                is_gap = not found and not storage.size(journal_name(number))
                if is_gap and number and self.owes_old_totals() and number <= self.old_league().counted:
                    yield from self.old_league().totals_steps(self.result_steps, totals, self._people)
                is_gap = is_gap and self._ledger.entries(number) is None
                if is_gap and number:
                    self._miss_gap(number, totals)
            except OSError as error:
                self._failed(results_name(number), error)
            here = totals.by_number.get(number, []) + ([found] if found else [])
            for index in range(len(here) - 1, -1, -1):
                place = here[index].place
                if place:
                    waiting.setdefault(place[0], []).append((place[1], number, index))
                else:
                    yield here[index]
            below = number - 1
            if is_gap and number:
                stored = self._stored_numbers() if stored is None else stored
                while stored and stored[-1] >= number:
                    stored.pop()
                below = max(stored[-1:] + [other for other in totals.by_number if other < number] + [0])
                if self.owes_old_totals() and below + 1 < number:
                    below = max(below, min(number - 1, self.old_league().counted))
            for anchor in [number] if below + 1 == number else sorted(waiting, reverse=True):
                for _, its_number, index in sorted(
                    waiting.pop(anchor, []) if anchor > below else [], reverse=True
                ):
                    here = totals.by_number.get(its_number, [])
                    if index < len(here):
                        yield here[index]
                    else:
                        yield (yield from self.result_steps(its_number))
            number = below
            if not found:
                yield None
        if self.owes_old_totals():  # for the records
            yield from self.old_league().totals_steps(self.result_steps, totals, self._people)

    def totals(self) -> "TotalsFile":
        from .totals import TotalsFile

        if self.totals_file is None:
            try:
                self.totals_file = TotalsFile(self._storage)
            except OSError as error:
                self._failed(TOTALS, error)
                return TotalsFile(None)
            if not self.totals_file.whole:
                notify(self._notices, "results_damaged", TOTALS)
            elif self._sequence.has_totals and not self.totals_file.exists:
                notify(self._notices, "results_missing", TOTALS)
        return self.totals_file

    def with_old_records(self, records: "Records") -> "Records":
        for key, record in self.totals().records.items():
            if key not in records or record[0] <= records[key][0]:
                records[key] = record
        return records

    def owes_old_totals(self) -> bool:
        """Whether an older format's league or records may hold games that nothing else does."""
        totals = self.totals_file
        return self._sequence.is_upgraded and not (totals is None or totals.complete or self._people.locked)

    def old_league(self) -> "OldLeague":
        """Raises OSError."""
        from .upgrade.league import OldLeague

        self._old_league = self._old_league or OldLeague(self._storage)
        return self._old_league

    def _is_final(self, stored: "Result") -> bool:
        """An older file of results may have been put back, from before this game was played to its end."""
        storage, number = self._storage, stored.number
        if not self._sequence.is_filed(number) or number in self._ledger.lost:
            return False
        if stored.winner is not None or not shared(storage) or storage.size(journal_name(number)) is None:
            return True
        return sum(1 for _ in separate_lines(storage, journal_name(number))) <= 1 + stored.entries

    def _miss_file(self, number: int) -> None:
        """Every game that was filed has a file of results, even if it had no move."""
        for other in numbers_in_file(number) if self._ledger.entries(number) is None else ():
            if self._sequence.is_filed(other) and self._storage.size(journal_name(other)) is not None:
                self._ledger.is_lost("results_missing", number)

    def _miss_gap(self, number: int, totals: "TotalsFile") -> None:
        """Where a file of results is gone with its journals. A box tells of that once."""
        sequence = self._sequence
        totals_are_missing = sequence.has_totals and not totals.exists  # then they may have held these games
        if totals_are_missing or number <= totals.folded or number in totals.by_number:
            return
        if sequence.gapless_from <= number and sequence.is_filed(number):
            notify(self._notices, "results_missing", results_name(number))
            sequence.gapless_from, sequence.changed = number + 1, True

    def _stored_numbers(self) -> list[int]:
        numbers = [match.number for match in self._sequence.all_held()]
        for name in list(self._storage.names()) + self._ledger.unsaved_names():
            first = first_result_in(name)
            numbers.append(_last_in_file(first) if first >= 0 else number_of(name))
        return sorted(numbers)

    def _failed(self, name: str, error: OSError) -> None:
        self.failures += 1
        notify(self._notices, "game_unreadable", with_cause(name, error))


def _last_in_file(number: int) -> int:
    return number - number % RESULTS_IN_A_FILE + RESULTS_IN_A_FILE - 1
