"""The box's league: a cache of the results, filled a step at a time between presses.

It counts from the newest game backward, and only as far as it was asked, so tonight's table is soon there.
The game on the table is added as a table is shown, if it is the last: after an import it may not be, and is
then counted in its place. Any change to a game that is counted starts the count afresh.
"""

from .result import SEASON
from .runs import Runs
from .standings import Table, note_record, ranked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from .archive import Archive
    from .match import Match
    from .people import People, Person
    from .result import Result, Share
    from .sequence import Sequence
    from .standings import Records

_MOST_RECENT = 1000
_EVERYTHING = 999_999


class League:
    """A question returns None while the count has not come far enough, and makes it go on."""

    def __init__(
        self, sequence: "Sequence", archive: "Archive", people: "People", language: "Callable[[], str]"
    ) -> None:
        self._sequence = sequence
        self._language = language
        self._archive = archive
        self._people = people
        self._pair: list[str] = []  # two people, of whom it was asked whether they have met
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._match: Match | None = self._sequence.match
        self._revision = self._archive.revision + self._people.merges
        self._failures = self._archive.failures
        self._steps: Iterator[Result | None] | None = None
        self._done = self._met = self._wanted_evening = False
        self._wanted_seasons = self._wanted_games = 0
        self._table_is_last = False  # as far as the count has found
        self._entries = self._match.entries if self._match else 0
        self._counted = 0  # games and totals
        self._evening = Table()
        self._seasons = [Table()]  # the newest first
        self._unseen_seasons = 0  # those whose games are all gone
        self._records: Records = {}
        self._numbers = Runs()  # of the games that were counted, the newest first
        # Where older games go. None once the game that begins it has been counted.
        self._open_evening: Table | None = self._evening
        self._open_season: Table | None = self._seasons[0]

    @property
    def busy(self) -> bool:
        self._follow()
        match = self._match
        if match and match.game.first_seats == 1 and not self._sequence.in_setup:
            self._wanted_seasons = _EVERYTHING  # its screens show the record
        return not self._knows(self._wanted_evening, self._wanted_seasons, self._wanted_games)

    def step(self) -> None:
        self._steps = self._steps or self._archive.scan()
        try:
            result = next(self._steps)
        except StopIteration:
            self._done = True
            self._records = self._archive.with_old_records(self._records)
            return
        if result is not None:
            self._add_older(result)

    def try_again(self) -> None:
        """Drops a count that storage may have cut short. The notices have told of that."""
        if self._failures != self._archive.failures:
            self._start_afresh()

    def finish(self) -> None:
        while self.busy:
            self.step()

    def standings(self, period: int, back: int = 0) -> "list[Share] | None":
        """Of the last EVENING, or of the SEASON so many before the last."""
        if not self._ask(True, back + 1 if period == SEASON else 0, 0):
            return None
        live = self._live()
        tables = self._seasons if period == SEASON else [self._evening]
        if live and live.begins >= period and self._counted:
            tables = [Table()] + tables
        if back >= len(tables):
            return []
        table = Table()
        table.rows = tables[back].rows.copy()
        if live and not back:
            table.add(live, self._people)
        for row in table.rows.values():
            row.holder = self._people.current(row.holder)
        return ranked(table.rows, period, self._language())

    def season_count(self) -> int | None:
        """The number of the last season."""
        if not self._ask(True, _EVERYTHING, 0):
            return None
        live = self._live()
        count = len(self._seasons) + self._unseen_seasons if self._counted else 0
        return count + int(live is not None and (live.begins == SEASON or not count))

    def record(self) -> int | None:
        """The fewest turns in which another game was won alone, under the rules of the one on the table."""
        self._follow()
        game = self._match and self._match.game
        record = self._records.get(f"{game.rules.name} {game.target}") if game and self._done else None
        return record[0] if record else None

    def sets_record(self) -> bool:
        record, result = self.record(), self._match and self._archive.result_of(self._match)
        is_whole = self._done and self._failures == self._archive.failures
        if not (is_whole and result and result.could_set_record and not result.void):
            return False
        return record is None or result.seats[0].turns < record

    def recent(self, first: int, count: int) -> "list[Result] | None":
        """A page of the games with a move, the newest first."""
        if not self._ask(False, 0, min(first + count, _MOST_RECENT)):
            return None
        live = self._live()
        ahead = [live.number] if live else []
        start = first - len(ahead)
        numbers = ahead[first : first + count] + self._numbers.between(start, start + count)
        results = [self._archive.result(number) for number in numbers]
        return [result for result in results if result]

    def have_met(self, person: "Person", other: "Person") -> bool | None:
        if self._pair != [person.id, other.id]:
            self._pair = [person.id, other.id]
            self._start_afresh()
        self._follow()
        if self._met or (self._match and self._has_pair(self._archive.result_of(self._match))):
            return True
        return False if self._ask(True, _EVERYTHING, 0) else None

    def _follow(self) -> None:
        """The one place where the cache is found stale."""
        match, before = self._sequence.match, self._match
        if self._revision != self._archive.revision + self._people.merges:
            self._start_afresh()
        elif match is before:
            return
        elif match and before and match.after == before.number and self._table_is_last and self._counted:
            if before.game.played:
                self._add_newer(self._archive.result_of(before))
            self._match = match
            self.try_again()
        else:
            self._start_afresh()

    def _ask(self, evening: bool, seasons: int, games: int) -> bool:
        self._follow()
        if self._match and not self._table_is_last and self._entries != self._match.entries:
            self._start_afresh()  # here and not in `_follow`, so that a move does not cost a solo its record
        self._wanted_evening = self._wanted_evening or evening
        self._wanted_seasons = max(self._wanted_seasons, seasons)
        self._wanted_games = max(self._wanted_games, games)
        return self._knows(evening, seasons, games)

    def _knows(self, evening: bool, seasons: int, games: int) -> bool:
        if self._done:
            return True
        whole_seasons = len(self._seasons) - (self._open_season is not None)
        return (
            not (evening and self._open_evening)
            and whole_seasons >= seasons
            and self._numbers.length >= games
        )

    def _live(self) -> "Result | None":
        match = self._match
        return self._archive.result_of(match) if match and match.game.played and self._table_is_last else None

    def _add_older(self, result: "Result") -> None:
        match, people = self._match, self._people
        if match and result.number == match.number and not result.is_totals:
            self._table_is_last = not self._counted
            if self._table_is_last or not match.game.played:
                return
        else:
            note_record(self._records, result)
        self._counted += 1
        if self._numbers.length < _MOST_RECENT and not result.is_totals:
            self._numbers.append(result.number)
        self._met = self._met or self._has_pair(result)
        if self._open_evening and result.of_evening:
            self._open_evening.add(result, people)
        if result.begins or not result.of_evening:
            self._open_evening = None
        if self._open_season is None:
            self._open_season = Table()
            self._seasons.append(self._open_season)
            self._unseen_seasons = max(0, self._unseen_seasons - 1)
        self._open_season.add(result, people)
        if result.numbered:
            self._unseen_seasons = max(self._unseen_seasons, result.numbered[1] - 1)
        if result.begins == SEASON:
            self._open_season = None

    def _add_newer(self, result: "Result") -> None:
        if result.begins:
            self._evening, self._open_evening = Table(), None
        if result.begins == SEASON:
            self._seasons.insert(0, Table())
        self._evening.add(result, self._people)
        self._seasons[0].add(result, self._people)
        note_record(self._records, result)
        self._numbers.prepend(result.number)
        self._met = self._met or self._has_pair(result)

    def _has_pair(self, result: "Result") -> bool:
        if not self._pair:
            return False
        ids = [self._people.current(each.seat.who).id for each in result.seats if each.parts]
        return self._pair[0] in ids and self._pair[1] in ids
