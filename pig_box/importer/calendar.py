"""One box's games as evenings and seasons, and the way to store them in another order."""

from collections.abc import Iterable
from dataclasses import dataclass
from sys import intern

from pig_box.core.table.people import People
from pig_box.core.table.reader import Reader
from pig_box.core.table.result import EVENING, SEASON, Result
from pig_box.core.table.seats import GUEST, Holder
from pig_box.core.table.writer import Writer
from pig_box.host.staging import Track, untracked


class GameStub:
    """The little of a result that is held for every game at once."""

    __slots__ = ("begins", "date", "guests", "id", "number", "people", "rebegun", "reseated", "totals")

    def __init__(self, result: Result) -> None:
        self.update(result)

    def update(self, result: Result) -> None:
        self.number, self.id, self.date, self.begins = result.number, result.id, result.date, result.begins
        guests = tuple(int(each.seat.who.id) if each.seat.who.kind == GUEST else 0 for each in result.seats)
        self.guests = guests if any(guests) else ()  # by seat: a guest's number, or 0
        # By seat: a person's id, or "".
        self.people = tuple(intern(each.seat.who.id) if each.seat.who.name else "" for each in result.seats)
        self.reseated, self.rebegun = result.edits.get("seats", ""), result.edits.get("begins", "")
        self.totals = result if result.is_totals else None  # held whole, as a number does not find them


@dataclass(eq=False)
class Evening:
    games: list[GameStub]
    season: float  # only its order matters

    @property
    def date(self) -> str | None:
        return next((game.date for game in self.games if not game.totals), None)


def games_of(reader: Reader, track: Track = untracked) -> list[GameStub]:
    return read_games(reader, track)[0]


def read_games(reader: Reader, track: Track) -> tuple[list[GameStub], set[tuple[str, str]]]:
    """The games, oldest first, and each id with each name that it has played under.

    Those whom only a game names are met on the way, so that `reader.people` has them.
    """
    steps = iter(track(range(reader.sequence.newest), "Reading"))
    games, labels = [], set()
    holders: dict[str, Holder] = {}
    for result in reader.newest_first():  # which, unlike `results`, reads each only once
        games.append(GameStub(result))
        seated = [each.seat.who for each in result.seats]
        holders |= {holder.id: holder for holder in seated}
        summed = [share.holder for share in result.shares(People())] if result.is_totals else []
        labels |= {(holder.id, holder.name) for holder in seated + summed}
        next(steps, None)
    for holder in reversed(holders.values()):
        reader.people.recall(holder)
    return games[::-1], labels


def evenings_of(games: Iterable[GameStub]) -> list[Evening]:
    """The first season is 0."""
    evenings: list[Evening] = []
    for game in games:
        if not evenings:
            evenings.append(Evening([], 0))
        elif game.begins:
            evenings.append(Evening([], evenings[-1].season + (game.begins == SEASON)))
        evenings[-1].games.append(game)
    return evenings


def beginnings(evenings: list[Evening]) -> Iterable[tuple[GameStub, int]]:
    """What each game has to begin, for the games to fall into these evenings and seasons."""
    for before, evening in zip([None, *evenings], evenings, strict=False):
        first, *others = evening.games
        yield (
            first,
            first.begins if before is None else EVENING if before.season == evening.season else SEASON,
        )
        yield from ((game, 0) for game in others)


def store_order(writer: Writer, evenings: list[Evening]) -> None:
    """What a game begins changes here without a step in its history, as no user has said so."""
    for game, begins in beginnings(evenings):
        if begins != game.begins:
            _store_begins(writer, game, begins)
    numbers, match = [game.number for evening in evenings for game in evening.games], writer.reader.match
    waiting = [match.number] if match and not match.game.played else []  # it will be played after them all
    writer.club.arrange(numbers + waiting)


def _store_begins(writer: Writer, game: GameStub, begins: int) -> None:
    game.begins = begins
    if game.totals:
        file = writer.reader.archive.totals()
        changed = game.totals.amend("begins", begins, "")
        stored = file.by_number[game.number]
        file.put(game.number, [changed if each.values == game.totals.values else each for each in stored])
        game.totals = changed
    elif result := writer.reader.result(game.number):
        writer.club.take_in(result.amend("begins", begins, result.edits.get("begins", "")), None)


def close_last_evening(writer: Writer) -> None:
    """The next game is not to join the evening that now stands last."""
    writer.evenings.begin(max(EVENING, writer.reader.next_begins))


def move_by_date(evenings: list[Evening], evening: Evening, date: str | None) -> None:
    """Gives an evening the place of a date, in the season that was running then.

    Where dates leave a choice the games' numbers decide, so that its old date gives it its old place. For the
    same reason a season keeps the evening that it begins with.
    """
    at = evenings.index(evening)
    neighbour = evenings[at - 1] if at else next(iter(evenings[1:]), None)
    if neighbour is None or neighbour.season != evening.season:
        return
    del evenings[at]
    earliest, latest = 0, len(evenings)
    if date:
        dates = [(place, other.date) for place, other in enumerate(evenings) if other.date]
        earliest = max((place + 1 for place, other in dates if other < date), default=earliest)
        latest = min((place for place, other in dates if other > date and place >= earliest), default=latest)
    numbers = {evenings[place].games[0].number: place + 1 for place in range(earliest, latest)}
    at = numbers.get(max((n for n in numbers if n < evening.games[0].number), default=-1), earliest)
    evening.season = evenings[max(at - 1, 0)].season
    evenings.insert(at, evening)
