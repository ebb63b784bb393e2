"""The one way to change what is stored: for the box, the commands and the importer.

Each method raises Refused before it changes anything. It changes only what is in memory, and `flush` saves
whatever has changed. This file plays games; `seating`, `club` and `evenings` do the rest.
"""

from ..game.moves import move_entry
from ..game.position import MOST_SEATS, Refused
from .club import Club, new_id
from .evenings import Evenings
from .filing import Filing
from .match import BY_THROWS, BY_TOTAL, FROM_SETUP, LINE_UP, REDO, REMATCH, UNDO
from .plan import first_of_rematch, next_line_up
from .reader import Reader
from .saving import Saving
from .seating import Seating
from .seats import BOX, LineUp, Seat, guest
from .sequence import PLAYING, SETUP
from .settings import OF_THE_RULES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from ..game.moves import Move
    from ..game.outcome import Outcome
    from ..store.port import Storage
    from .match import Match
    from .seats import Holder

_GAME_ID_DIGITS = 12


class Writer:
    def __init__(
        self,
        storage: "Storage",
        random_id: "Callable[[int], int]",
        today: "Callable[[], str | None]",
        regulars: "Sequence[str]" = (),
        pass_over: bool = False,
    ) -> None:
        """With `pass_over`, the last game is left alone, as the box has failed to start with it."""
        self.reader = reader = Reader(storage, regulars, pass_over, writes=True)
        self._sequence = reader.sequence
        self._random_id = random_id
        self._today = today
        self._noted: object = None  # what the game on the table was last told of the settings and the people
        self._saving = Saving(storage, reader)
        self._filing = Filing(storage, reader, self._saving)
        self.flush = self._saving.flush
        self._storage = storage
        self.club = Club(storage, reader, random_id)
        self.seating = Seating(reader, self.club, self.play)
        self.evenings = Evenings(storage, reader, self.club, today)

    @property
    def error(self) -> str:
        """Why the last flush left something unsaved."""
        return self._saving.saver.error

    @property
    def busy(self) -> bool:
        """Whether `work` has something to do. None of it is needed to resume a game."""
        return self.reader.league.busy or self._filing.busy

    def work(self) -> bool:
        """Takes one short step, between presses. Says whether it is time to flush, and to draw afresh."""
        league = self.reader.league
        if league.busy:
            league.step()
            return not league.busy
        return self._filing.step()

    def catch_up(self) -> None:
        """Stores every result, also that of an unfinished game on the table."""
        self._filing.finish()

    def make_room(self, writing: str = "") -> bool:
        """For a small storage: see `Room.make`."""
        from .room import Room

        return Room(self._storage, self.reader, self._saving).make(writing)

    def play(self, move: "Move") -> "Outcome":
        match = self.reader.open_match()
        match.game.position.check(move)
        if self._noted != (match, self.reader.settings, self.reader.people.revision):
            self._note_terms(match)
        if not match.game.played:
            self.evenings.date_first_move(match)
        match.add(move_entry(move))
        return self._last()

    def undo(self) -> "Outcome":
        undone = self._last()
        self.reader.open_match().add(UNDO)
        return undone

    def redo(self) -> "Outcome":
        self.reader.open_match().add(REDO)
        return self._last()

    def type_throws(self, on: bool) -> None:
        """Whether a table that types totals types this turn throw by throw. The next move ends it."""
        match = self.reader.open_match()
        if match.by_throws != on:
            match.add(BY_THROWS if on else BY_TOTAL)

    def change(self, values: "dict[str, Any]") -> bool:
        """Takes all of the settings, or raises ValueError. Says whether new rules reached the game."""
        reader = self.reader
        reader.settings = reader.settings.changed(values)
        if not reader.takes_new_rules or not [name for name in values if name in OF_THE_RULES]:
            return False
        match = reader.open_match()
        if match.settings.game_rules() != reader.settings.game_rules():
            match.tell(reader.settings.differences(match.settings))
        return True

    def leave(self) -> None:
        self.reader.open_match()
        self._sequence.set_setup(True)

    def reopen(self) -> None:
        sequence = self._sequence
        if sequence.unread:
            sequence.resume()
        if sequence.match is None:
            raise Refused("nothing_to_undo")
        if sequence.plan.count:  # the number that setup was given is no change to the rematch
            self.seating.plan(self.reader.next_line_up.with_count(sequence.plan.count), {"count": 0})
        sequence.set_setup(False)

    def start(self) -> None:
        """From setup."""
        self.start_with([])

    def start_with(self, holders: "Sequence[Holder]") -> None:
        """From anywhere: a new game for just these, in this order. With none, it is for the same people."""
        reader = self.reader
        line_up = reader.next_line_up
        if len(holders) > MOST_SEATS:
            raise Refused("table_full", MOST_SEATS)
        if holders:
            seats: list[Seat] = []
            for holder in holders:
                at = line_up.find(holder)
                if holder.kind == BOX:
                    seats.append(Seat(guest(), False, holder.id))
                elif holder.id != "0" and reader.people.current(holder) in [seat.holder for seat in seats]:
                    raise Refused("name_twice", holder.name)
                else:
                    seats.append(reader.people.seat_today(Seat(holder) if at is None else line_up.seats[at]))
            line_up = LineUp(seats, len(seats), line_up.gone)
        if reader.phase == SETUP:
            self._clear_table()
        self._begin(line_up, FROM_SETUP if reader.phase == SETUP else LINE_UP, 0)

    def rematch(self) -> None:
        reader, plan = self.reader, self._sequence.plan
        match = reader.open_match()
        numbered_as_before = next_line_up(plan, match, reader.people) if plan.begins else reader.next_line_up
        self._begin(reader.next_line_up, REMATCH, first_of_rematch(match, numbered_as_before, reader.people))

    def back_out(self) -> None:
        """From a game in which no move stands, to the screen that started it."""
        if not self._step_back(self.reader.open_match().began == FROM_SETUP):
            self.leave()

    @property
    def can_redo_game(self) -> bool:
        match = self._sequence.match
        waits = self.reader.phase == PLAYING and match is not None and match.game.can_redo()
        return self._sequence.can_step_forward and not waits

    def redo_game(self) -> None:
        """Back into the game that `back_out` left."""
        if not self.can_redo_game:
            raise Refused("nothing_to_redo")
        begins = self.reader.next_begins
        self._sequence.step_forward()
        self._table_changed(begins)

    def _last(self) -> "Outcome":
        outcome = self.reader.game.last
        if outcome is None:
            raise Refused("nothing_to_undo")
        return outcome

    def _note_terms(self, match: "Match") -> None:
        """A journal learns of new settings and sober marks with the first move that is made under them."""
        reader = self.reader
        values = reader.settings.differences(match.settings)
        values = {name: value for name, value in values.items() if name.split(" ")[0] not in OF_THE_RULES}
        if [seat.sober for seat in match.line_up.seats] != [seat.sober for seat in reader.line_up.seats]:
            values["line_up"] = self.seating.marked(match.line_up).stored()
        if values:
            match.tell(values)
        self._noted = (match, reader.settings, reader.people.revision)

    def _clear_table(self) -> None:
        """A game that was left before its first move gives its number to the next."""
        sequence = self._sequence
        if sequence.unread:
            sequence.resume()
        if sequence.match and sequence.match.game.untouched():
            shown = self.reader.next_line_up
            if self._step_back(True):
                self.seating.plan(shown)
                self.flush()  # the removal, before the new journal

    def _step_back(self, to_setup: bool) -> bool:
        begins = self.reader.next_begins
        if not self._sequence.step_back(to_setup):
            return False
        self._table_changed(begins)
        return True

    def _table_changed(self, begins: int) -> None:
        self.reader.archive.revision += 1
        if self._sequence.match:
            self.reader.people.recall_all(self._sequence.match.line_up.seats)
        self.evenings.begin(begins)

    def _begin(self, line_up: LineUp, began: str, first: int) -> None:
        reader = self.reader
        self._sequence.begin(
            {
                "id": new_id(self._random_id, _GAME_ID_DIGITS, self._sequence.newest),
                "date": self._today(),
                "began": began,
                "begins": reader.next_begins,
                "line_up": line_up.stored(),
                "first": first + 1,
                "settings": reader.settings.differences(),
            }
        )
        self._noted = (self._sequence.match, reader.settings, reader.people.revision)
