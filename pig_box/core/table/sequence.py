"""Which game is on the table, and going to the next one and back. It is stored as `table.txt`.

These always hold:
- A new game needs only its journal to last: a start follows each journal that names the one before it.
- A game with no move that stands is taken back like a move. Its journal goes only if it never had one.
- Every game that is not saved yet is held here, and nowhere else.
"""

from ..game.position import Refused
from ..store.files import (
    HIGHEST_NUMBER,
    RESULTS_IN_A_FILE,
    TABLE,
    highest_in_use,
    highest_number,
    journal_name,
    results_name,
)
from ..store.formats import BAD_VALUE, NEWER, UNFINISHED, Unreadable, opening_entry, read_opening
from ..store.formats import TABLE as TABLE_KIND
from ..store.journal import Journal
from ..store.lines import read_small, seal, whole_number
from ..store.port import shared
from .match import Match, open_match, read_match
from .notices import notify, with_cause, with_retries
from .plan import NO_PLAN, Plan, read_plan
from .result import checked_game_id

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..store.port import Storage
    from .ledger import Ledger
    from .notices import Notices
    from .result import Result

SETUP = "setup"
PLAYING = "playing"
WON = "won"
_MOST_REDONE = 8
_MOST_UNFILED = 500


class Sequence:
    def __init__(self, storage: "Storage", ledger: "Ledger", notices: "Notices", writes: bool) -> None:
        """Call `resume` next."""
        self._storage = storage
        self._ledger = ledger
        self._notices = notices
        self._writes = writes
        self._keeps_text = writes and shared(storage) is not None
        self.match: Match | None = None
        self.in_setup = True
        self.newest = 0  # the highest number that a game is known to have
        self.filed = 0  # up to this number, every game has its last result in the ledger, but for `unfiled`
        self.unfiled: list[int] = []
        self.gapless_from = 0  # from this number to `filed`, no file of results may be missing
        self.evening_waits = False  # behind a season that waits: it still begins if that is cancelled
        self.has_totals = False
        self.is_upgraded = False  # from an older format, whose totals are still to be worked out
        self.unread = False  # storage failed to give the game, and may yet do so
        self.unreadable: set[int] = set()  # older games that it failed to give
        self.passed_over = 0  # a game with which the box could not start
        self._stored_game: list[Any] = [0, ""]  # its number and id
        self._dropped = ""  # the id of a game that went before its first move. Its journal may linger
        self._plans: dict[int, tuple[str, Plan]] = {}  # by the game that each follows, with that game's id
        self._redo: list[list[int]] = []  # games taken back, each with the moves made in the one before it
        self._others: list[Match] = []  # held besides the table's: the one before, and any not saved or filed
        # For the writer:
        self.content = b""  # of table.txt as it was found
        self.damaged = False
        self.changed = False
        self.lags = False  # table.txt may be written when there is time
        self.opened: list[Match] = []
        self.removed: list[Match] = []
        try:
            if with_retries(lambda: storage.size(TABLE)) is not None:
                content = with_retries(lambda: read_small(storage, TABLE))
                self._load(read_opening(TABLE_KIND, content)[0])
                self.content = content
        except BAD_VALUE + (OSError, Unreadable, Refused):
            self.damaged = self.changed = notify(notices, "table_lost", TABLE)
            self.newest = self.filed = 0

    @property
    def phase(self) -> str:
        if self.match is None or self.in_setup:
            return SETUP
        return PLAYING if self.match.game.position.winner is None else WON

    @property
    def plan(self) -> Plan:
        number, id = _key(self.match)
        found = self._plans.get(number)
        return found[1] if found and found[0] == id else NO_PLAN

    def change_plan(self, values: "dict[str, Any]") -> None:
        plan = self.plan.changed(values)
        if plan.stored() != self.plan.stored():
            number, id = _key(self.match)
            self._plans[number], self.changed = (id, plan), True

    def resume(self, hint: int = 0, pass_over: bool = False) -> None:
        """Opens the game on the table. One that storage fails to give is not swapped for an older one."""
        try:
            number = with_retries(lambda: self._find_game(hint))
            self.passed_over = number if pass_over else self.passed_over
            match = self._latest(number)
            # A reader beside a box cannot tell this from a game that has just been taken back.
            is_passed = self._writes and _key(match)[0] != number == self._stored_game[0]
            if is_passed and not self._storage.size(journal_name(number)):
                notify(self._notices, "game_missing", journal_name(number))
        except OSError as error:
            notify(self._notices, "game_unreadable", with_cause("the last game", error))
            self.unread = True
            return
        if not self.content:
            self.in_setup = match is None or (match.old is not None and match.old.left)
        self.changed = self.changed or _key(match)[0] != number or (match is not None and not self.content)
        self.unread = False
        if match and match.number != number and self._filed_result(number):
            self._plans.pop(match.number, None)  # it was carried out, by the game whose journal is gone
        self._put_on_table(match)

    def set_setup(self, in_setup: bool) -> None:
        self.in_setup, self.changed = in_setup, True

    def begin(self, opening: "dict[str, Any]") -> None:
        opening["after"] = list(_key(self.match))
        journal = Journal(self.newest + 1, self._keeps_text)
        journal.begin(opening)
        # A start finds this game by itself, unless another program may have left a gap.
        self.changed = self.changed or self._keeps_text or self.unread or not self.content
        self.newest, self.lags, self._redo = journal.number, True, []
        self.in_setup = self.unread = False
        self._put_on_table(Match(journal, opening))

    def step_back(self, to_setup: bool) -> bool:
        """From a game with no move that stands. Says whether the game before it could be had."""
        match = self.match
        assert match
        previous = self._open_again(match.after) if 0 < match.after < match.number else None
        if match.after and (previous is None or match.after_id not in ("", previous.id)):
            return False
        self._put_on_table(previous)
        self.set_setup(to_setup)
        if match.game.untouched():
            self._others.remove(match)
            self.removed.append(match)
            self._dropped = match.id
            self.unfiled.remove(match.number)
            self._plans.pop(match.number, None)
            self.newest -= match.number == self.newest
            self.filed = min(self.filed, self.newest)
        else:
            moves_made = previous.moves_made if previous else 0
            self._redo = self._redo[1 - _MOST_REDONE :] + [[match.number, moves_made]]
        return True

    @property
    def can_step_forward(self) -> bool:
        """A new move ends that, as it ends a redo."""
        match = self.match
        return bool(self._redo) and self._redo[-1][1] == (match.moves_made if match else 0)

    def step_forward(self) -> None:
        """Into the game that `step_back` left. Raises Refused."""
        match = self._open_again(self._redo[-1][0]) if self.can_step_forward else None
        if match is None or match.after != _key(self.match)[0]:
            raise Refused("nothing_to_redo")
        self._redo = self._redo[:-1]
        self._put_on_table(match)
        self.set_setup(False)

    def all_held(self) -> list[Match]:
        return self._others + [self.match] if self.match else self._others

    def held(self, number: int) -> Match | None:
        for match in self.all_held():
            if match.journal.number == number:
                return match
        return None

    def let_go(self) -> None:
        """Of the games that need not be in memory. The one before stays until the first move, for `*`."""
        match = self.match
        before = match.after if match and not match.game.played else 0
        if self._others:
            self._others = [
                other for other in self._others if other.journal.unsaved or other.number == before
            ]

    def is_filed(self, number: int) -> bool:
        return number <= self.filed and number not in self.unfiled

    def have_lasted(self, numbers: list[int]) -> None:
        """Their results are saved. The game on the table, and one that could not be read, stay unfiled."""
        if numbers:
            files_so_far = self.filed // RESULTS_IN_A_FILE + 1 if self.filed else 0
            if numbers[0] // RESULTS_IN_A_FILE > files_so_far:  # an older format had removed those games
                self.gapless_from = numbers[0]
            on_table = _key(self.match)[0]
            unfiled = [number for number in self.unfiled if number not in numbers]
            unfiled += [number for number in numbers if number in self.unreadable or number == on_table]
            self.unfiled = unfiled[:_MOST_UNFILED]
            self.filed, self.lags = max(self.filed, numbers[-1]), True
            self.changed = self.changed or len(numbers) > 2  # a long catching up goes on where it was

    def renumbered(self, old: int, new: int) -> None:
        """Another program's file has taken a journal's name."""
        self.unfiled = [number for number in self.unfiled if number != old] + [new]
        if old in self._plans:
            self._plans[new] = self._plans.pop(old)
        self.newest, self.changed = max(self.newest, new), True

    def table_content(self) -> bytes:
        match = self.match
        kept = sorted(
            [number for number in self._plans if not match or number in (match.number, match.after)]
        )
        values = {
            "game": self._stored_game if self.unread else list(_key(match)),
            "setup": self.in_setup,
            "newest": self.newest,
            "filed": self.filed,
            "unfiled": self.unfiled,
            "totals": self.has_totals,
            "upgraded": self.is_upgraded,
            "dropped": self._dropped,
            "redo": self._redo,
            "plans": [[number, self._plans[number][0]] + self._plans[number][1].stored() for number in kept],
        }
        if self.evening_waits:
            values["evening_waits"] = True
        if self.gapless_from:
            values["gapless_from"] = self.gapless_from
        self._plans = {number: self._plans[number] for number in kept}
        return seal(opening_entry(TABLE_KIND, values).encode(), 0)[0]

    def _load(self, values: "dict[str, Any]") -> None:
        self.newest = whole_number(values["newest"], 0, HIGHEST_NUMBER)
        self.filed = whole_number(values["filed"], 0, self.newest)
        self._stored_game = [
            whole_number(values["game"][0], 0, self.newest),
            checked_game_id(values["game"][1]),
        ]
        self.in_setup, self.has_totals = bool(values["setup"]), bool(values["totals"])
        self._dropped = checked_game_id(values["dropped"])
        self.is_upgraded = bool(values.get("upgraded"))
        self.evening_waits = bool(values.get("evening_waits"))
        self.gapless_from = whole_number(values.get("gapless_from", 0))
        self.unfiled = [whole_number(number, 1, self.newest) for number in values["unfiled"]]
        self._redo = [
            [whole_number(each[0], 1, self.newest), whole_number(each[1])] for each in values["redo"]
        ]
        self._plans = {
            whole_number(each[0]): (checked_game_id(each[1]), read_plan(each[2:])) for each in values["plans"]
        }

    def _find_game(self, hint: int) -> int:
        """Finds `newest` too. A table.txt or a good hint spares the listing, which grows with the games."""
        storage = self._storage
        if not self.content:
            has_hint = hint and storage.size(journal_name(hint)) is not None
            self.newest = hint if has_hint else highest_in_use(storage)
        game, seen = self._stored_game[0] if self.content else self.newest, [self._stored_game]
        while storage.size(journal_name(self.newest + 1)) is not None:
            self.newest, self.lags = self.newest + 1, True
            try:
                match = open_match(storage, self.newest) if self.content else None
            except Unreadable:
                match = None
                game = self.newest if game == self.newest - 1 else game  # so that it is reported
            if match and [match.after, match.after_id] in seen and match.id != self._dropped:
                seen.append([match.number, match.id])
                game, self.in_setup, self._redo = match.number, False, []
            game = game if self.content else self.newest
        try:  # a result outlives its journal, and keeps its number
            number = self.newest
            while True:
                entries = self._ledger.entries(number)
                if entries is None and number > self.newest:
                    break
                self.newest = max([self.newest] + list(entries or ()))
                number += RESULTS_IN_A_FILE - number % RESULTS_IN_A_FILE
        except OSError:
            pass  # it is reported when the results are read
        return int(game)

    def _latest(self, number: int) -> Match | None:
        """The last game that makes sense. Raises OSError rather than pass over one that may come back."""
        while number:
            match = self._read(number)
            if match and not (match.old and match.old.withdrawn and not match.game.played):
                return match
            number = match.after if match and match.after < number else highest_number(self._storage, number)
        return None

    def _open_again(self, number: int) -> Match | None:
        try:
            return self.held(number) or self._read(number)
        except OSError:
            return None

    def _read(self, number: int) -> Match | None:
        """A file that holds no game, or less of one than its result, is left as it is. Raises OSError."""
        name, text = journal_name(number), "game_unreadable"
        try:
            if number != self.passed_over:
                if with_retries(lambda: self._storage.size(name)) is None:
                    return None
                match = with_retries(lambda: read_match(self._storage, number, self._keeps_text))
                filed = match.filed = self._filed_result(number)
                if not filed or (
                    filed.id == match.id and (filed.winner is None or filed.entries <= match.entries)
                ):
                    self.opened.append(match)
                    return match
        except MemoryError:  # a game too long for a Pico's heap must not stop it at every start
            pass
        except Unreadable as unreadable:
            if unreadable.reason == UNFINISHED:
                return None
            text = "game_newer" if unreadable.reason == NEWER else text
        notify(self._notices, text, name)
        return None

    def _filed_result(self, number: int) -> "Result | None":
        try:
            return with_retries(lambda: self._ledger.get(number))
        except OSError as error:  # the game goes on without it
            notify(self._notices, "game_unreadable", with_cause(results_name(number), error))
            return None

    def _put_on_table(self, match: Match | None) -> None:
        self._others = [other for other in self.all_held() if other is not match]
        self.match = match
        if match is None:
            return
        if match.number not in self.unfiled:
            self.unfiled.append(match.number)
        if match.damaged:
            notify(self._notices, "game_damaged", match.journal.name)
        filed = match.filed
        if filed and "seats" in filed.amended and filed.entries == match.entries:
            # On the table, only a game's own journal says who sits where.
            stored = match.line_up.stored()
            stored[1] = filed.amended["seats"] + stored[1][len(filed.seats) :]
            match.tell({"line_up": stored})


def _key(match: Match | None) -> tuple[int, str]:
    return (match.number, match.id) if match else (0, "")
