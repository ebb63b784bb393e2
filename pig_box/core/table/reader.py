"""Opens a data directory, whatever state it is in, and answers questions. It has no way to write.

Opening reads five files, however many games there are: settings, people, table, one journal and its results.
"""

from ..game.position import Refused
from ..store.files import OLD_PEOPLE, PEOPLE, SETTINGS, TABLE, journal_name
from ..store.formats import BAD_VALUE, DAMAGED, VERSION, Unreadable
from .archive import Archive
from .drinks import NO_DRINKS, drinks_now
from .league import League
from .ledger import Ledger
from .match import read_match
from .names import id_from_name
from .notices import notify, with_cause, with_retries
from .people import People
from .people_file import RECODED, WHOLE, PeopleFile
from .plan import next_line_up
from .seats import GUEST, PERSON, Holder, LineUp, Seat
from .sequence import PLAYING, SETUP, WON, Sequence
from .settings import Settings, read_settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from collections.abc import Sequence as Names
    from typing import Any

    from ..game.game import Game
    from ..store.port import Storage
    from .drinks import Drinks
    from .match import Match
    from .notices import Notices
    from .result import Result
    from .standings import Records

    __all__ = ["PLAYING", "SETUP", "WON", "Reader"]


class Reader:
    def __init__(
        self, storage: "Storage", regulars: "Names[str]" = (), pass_over: bool = False, writes: bool = False
    ) -> None:
        """Nothing that is stored can make this fail. Only a Writer gives the other arguments."""
        self._storage = storage
        self.notices: Notices = []
        self.settings_content = b""  # as it was found, if it is whole
        self.people_file = self._read_people()
        self.people = self.people_file.people if self.people_file else People()
        self.people.locked = bool(self.notices) and self.people_file is None
        settings, old_settings = self._read_settings()
        self.has_settings = settings is not None and not old_settings  # in a file of today's format
        self.ledger = Ledger(storage, self.notices)
        self.sequence = sequence = Sequence(storage, self.ledger, self.notices, writes)
        sequence.resume(old_settings.get("newest", 0), pass_over)
        self.archive = Archive(storage, self.ledger, sequence, self.people, self.notices)
        match, file = sequence.match, self.people_file
        self.settings: Settings = settings or (match.settings if match else Settings({}))
        self.lost_people = file is not None and file.state != WHOLE
        had_people = sequence.content or (file is None and match and match.journal.version > 1)
        if had_people and not self.people.locked and (file is None or file.name != PEOPLE):
            self.lost_people = notify(self.notices, "people_missing", PEOPLE)
        had_table = match and (self.has_settings if match.old else match.entries or match.after)
        if had_table and not sequence.content:
            notify(self.notices, "table_lost", TABLE)
        for name in regulars:  # their ids follow from their names, so one who was renamed is not met again
            self.people.recall(Holder(PERSON, id_from_name(name), name))
        if not sequence.content and (
            old_settings or (match and match.old) or (file and file.version < VERSION)
        ):
            from .upgrade.table import upgrade_table

            upgrade_table(storage, sequence, file, self.people, old_settings)
        for line_up in (match and match.line_up, sequence.plan.line_up):
            self.people.recall_all(line_up.seats if line_up else [])
        self.league = League(sequence, self.archive, self.people, lambda: self.settings.language)
        # The last answers, each with what it was made from.
        self._line_up: tuple[Any, LineUp] = (None, LineUp([], 1))
        self._next_line_up: tuple[Any, LineUp] = self._line_up

    @property
    def match(self) -> "Match | None":
        """In setup too."""
        return self.sequence.match

    @property
    def phase(self) -> str:
        return self.sequence.phase

    def open_match(self) -> "Match":
        """The game on the table, in play or won. Raises Refused in setup."""
        match = self.sequence.match
        if match is None or self.sequence.in_setup:
            raise Refused("no_game")
        return match

    @property
    def game(self) -> "Game":
        return self.open_match().game

    @property
    def line_up(self) -> LineUp:
        """Of the game on the table, with today's names and sober marks. In setup, of the next game."""
        match, people = self.sequence.match, self.people
        if match is None or self.sequence.in_setup:
            return self.next_line_up
        own = match.line_up
        if self._line_up[0] != (own, people.revision):
            seats = [
                Seat(people.as_played(seat.who), people.seat_today(seat).sober, seat.strength)
                if seat.who.name
                else seat
                for seat in own.seats
            ]
            self._line_up = (own, people.revision), LineUp(seats, own.count, own.gone)
        return self._line_up[1]

    @property
    def next_line_up(self) -> LineUp:
        """What a rematch, or ROLL in setup, would start."""
        match, plan = self.sequence.match, self.sequence.plan
        source = (plan, self.people.revision, match and (match.line_up, match.game.position.gone))
        if self._next_line_up[0] != source:
            line_up = next_line_up(plan, match, self.people)
            self._next_line_up = source, line_up.with_new_guests() if plan.begins else line_up
        return self._next_line_up[1]

    @property
    def seats_in_force(self) -> LineUp:
        """What the settings by seat change: the game in play, or else the next one."""
        return self.line_up if self.phase == PLAYING else self.next_line_up

    def seat_name(self, seat: int, player: str = "Player", box: str = "Box") -> str:
        return self.line_up.name(seat, player, box)

    def is_in(self, holder: "Holder") -> bool:
        """Whether they play in the game in play or, with no seat in one, in the next."""
        holder = self.people.current(holder)
        seat = self.line_up.find(holder) if self.phase == PLAYING else None
        if seat is None:
            return self.next_line_up.find(holder) is not None
        return not self.game.position.sitting_out[seat]

    def guests(self) -> "list[Holder]":
        """Those who can come or go, by their numbers."""
        seats = self.seats_in_force.seated
        if not self.sequence.plan.begins:  # a new evening gives their numbers to others
            seats = seats + self.line_up.seated
        found = {int(seat.who.id): seat.who for seat in seats if seat.holder.kind == GUEST}
        return [found[number] for number in sorted(found)]

    def has_gone(self, seat: int) -> bool:
        """Home, from the game in play."""
        return self.phase == PLAYING and bool(self.game.position.gone >> seat & 1)

    def has_played(self, seat: int) -> bool:
        """Whether giving the seat to another would give them turns of the game in play."""
        return self.phase == PLAYING and bool(self.game.tally.played_by_person >> seat & 1)

    @property
    def takes_new_rules(self) -> bool:
        """Whether new rules, a new target or a new ending would reach the game on the table."""
        return self.phase == PLAYING and not self.open_match().has_throws()

    def drinks_now(self) -> "Drinks":
        match, plan = self.sequence.match, self.sequence.plan
        if match is None or self.sequence.in_setup or self.settings.drinks == "off":
            return NO_DRINKS
        # After a win, a guest's new mark is in the next game's line-up.
        seats = next_line_up(plan, match, self.people).seated if self.phase == WON and plan.line_up else []
        return drinks_now(match, self.line_up, [seat.who.id for seat in seats if seat.sober])

    @property
    def next_begins(self) -> int:
        """What the next game with a move will begin: EVENING, SEASON or 0."""
        match, begins = self.sequence.match, self.sequence.plan.begins
        return max(begins, self._begins(match)) if match and not match.game.played else begins

    @property
    def opens_evening(self) -> bool:
        """Whether the game on the table is the first of its evening."""
        match = self.sequence.match
        return match is None or not match.after or self._begins(match) > 0

    def result(self, number: int) -> "Result | None":
        return self.archive.result(number) if number > self.archive.totals().folded else None

    def newest_first(self) -> "Iterator[Result]":
        """The games with a move, the void ones too, and the totals."""
        match = self.sequence.match
        unplayed = match.number if match and not match.game.played else -1
        for result in self.archive.scan():
            if result and (result.is_totals or result.number != unplayed):
                yield result

    def results(self) -> "Iterator[Result]":
        """The same, oldest first. People whom only a game names are met on the way."""
        from .order import oldest_first

        for result in oldest_first(self.newest_first()):
            self.people.recall_all([each.seat for each in result.seats])
            yield result

    def line_up_of(self, result: "Result") -> LineUp:
        seats = [each.seat for each in result.seats]
        return LineUp([Seat(self.people.as_played(s.who), s.sober, s.strength) for s in seats], len(seats))

    def old_records(self) -> "Records":
        """Those of games that are now only totals. Read the results first."""
        return self.archive.totals().records

    def moves_of(self, number: int) -> "Match | None":
        """None if its journal is gone. Raises Unreadable or OSError. Take its names from its result."""
        match = self.sequence.held(number)
        if match is None and self._storage.size(journal_name(number)) is not None:
            match, result = read_match(self._storage, number), self.ledger.get(number)
            if result and (result.id != match.id or (result.entries > match.entries and not match.damaged)):
                raise Unreadable(DAMAGED)
        return match

    def meet_everyone(self) -> None:
        """Finds those whom only games name, if people.txt does not have them all."""
        if self.lost_people or self.sequence.filed < self.sequence.newest - 1:
            for _ in self.results():
                pass

    def _begins(self, match: "Match") -> int:
        if match.begins is not None and not (match.filed and match.filed.amended):
            return match.begins
        try:
            return self.archive.result_of(match).begins
        except OSError:
            return 0

    def _read_people(self) -> PeopleFile | None:
        """A file that cannot be read just now gets a notice and gives None, so that nothing replaces it."""
        storage = self._storage
        try:
            for name in (PEOPLE, OLD_PEOPLE):  # the second, if the power failed in the middle of the upgrade
                if with_retries(lambda: storage.size(name)) is not None:  # noqa: B023
                    file = with_retries(lambda: PeopleFile(storage, name))  # noqa: B023
                    if file.version < VERSION and file.state != RECODED:
                        from .upgrade.table import read_old_people

                        file.state = file.state if read_old_people(file) else DAMAGED
                    if file.state != WHOLE:
                        notify(
                            self.notices,
                            "people_encoding" if file.state == RECODED else "people_damaged",
                            name,
                        )
                    return None if file.state == RECODED else file
        except OSError as error:
            notify(self.notices, "people_unreadable", with_cause(PEOPLE, error))
        except Unreadable:
            notify(self.notices, "people_unreadable", PEOPLE + " (a newer Pig Box wrote it)")
        return None

    def _read_settings(self) -> "tuple[Settings | None, dict[str, Any]]":
        """The settings if there are any, and all the values of a file of an older format."""
        try:
            if with_retries(lambda: self._storage.size(SETTINGS)) is None:
                return None, {}
            values, version, content = with_retries(lambda: read_settings(self._storage))
            settings = Settings(values)
            if version < VERSION:
                from .upgrade.table import checked_settings

                values = checked_settings(values, version)
        except BAD_VALUE + (OSError, Unreadable, Refused):
            notify(self.notices, "settings_damaged", SETTINGS)
            return None, {}
        self.settings_content = content
        return settings, values if version < VERSION else {}
