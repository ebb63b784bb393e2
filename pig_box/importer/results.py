"""The other box's results as this one stores them: new, or with what was changed there taken over."""

from typing import Any

from pig_box.core.table.people import People
from pig_box.core.table.reader import Reader
from pig_box.core.table.result import EVENING, SEASON, Result, Share, Totals
from pig_box.core.table.seats import GUEST, Seat, guest, read_holder
from pig_box.importer.calendar import GameStub
from pig_box.importer.duplicates import Likeness
from pig_box.importer.guests import Guests
from pig_box.importer.histories import Resolution, judge
from pig_box.importer.people import PeopleMatch
from pig_box.importer.receipt import Receipt

_BEGINS = {0: "goes on with an evening", EVENING: "begins an evening", SEASON: "begins a season"}
_FIELDS = ("void", "date", "begins", "seats")


class Results:
    def __init__(self, ours: Reader, people: PeopleMatch, guests: Guests, receipt: Receipt) -> None:
        self._reader, self._people, self._guests, self._receipt = ours, people, guests, receipt

    def new(self, game: GameStub, theirs: Result, number: int, begins: int, keeps_numbering: bool) -> Result:
        """With `keeps_numbering`, evenings and seasons whose games are gone still count."""
        result = theirs.with_amendments({}, {}).renumbered(number, None if keeps_numbering else [])
        if isinstance(result, Totals):
            shares = [
                Share(self._people.holder(each.holder), each.counts) for each in result.shares(People())
            ]
            return result.with_shares(shares).with_amendments({"begins": begins}, {})
        fields = {
            "void": theirs.void,
            "date": theirs.date,
            "begins": begins,
            "seats": self._seats(game, theirs),
        }
        return _amended(result, fields, theirs.edits, None)

    def updated(self, game: GameStub, ours: Result, theirs: Result, likeness: Likeness) -> Result:
        """Of a game that both have."""
        is_later = likeness is Likeness.LATER
        fields, edits = {field: _value(ours, field) for field in _FIELDS}, ours.edits.copy()
        for field in _FIELDS:
            verdict = self._judge(field, ours, theirs, likeness)
            if verdict is Resolution.CONFLICT:
                here, there = self._state(field, ours), self._state(field, theirs, is_theirs=True)
                self._receipt.conflicts.append(
                    f"Game {ours.number} {here} here. There it is game {theirs.number}, and {there}."
                )
            elif verdict is Resolution.TAKE:
                edits[field] = theirs.edits.get(field, "")
                if not self._same(field, ours, theirs):
                    fields[field] = self._seats(game, theirs) if field == "seats" else _value(theirs, field)
                    state = self._state(field, theirs, is_theirs=True)
                    self._receipt.taken_over.append(f"Game {ours.number} {state}.")
        result = ours
        if is_later:
            result = theirs.with_amendments({}, {}).renumbered(ours.number, ours.numbered)
            fields["seats"] = self._with_later_play(game, fields["seats"], theirs)
        return _amended(result, fields, {field: history for field, history in edits.items() if history}, ours)

    def _judge(self, field: str, ours: Result, theirs: Result, likeness: Likeness) -> Resolution:
        histories = ours.edits.get(field, ""), theirs.edits.get(field, "")
        if histories[0] == histories[1]:
            if field == "begins":  # an import sets it, for the games around it on that box
                return Resolution.KEEP
            if field != "void" and likeness is not Likeness.SAME:  # a game's journal can change these
                return Resolution.TAKE if likeness is Likeness.LATER else Resolution.KEEP
        verdict = judge(*histories, self._same(field, ours, theirs))
        if field == "seats" and verdict is Resolution.KEEP and likeness is Likeness.LATER:
            as_played = ours.with_amendments({}, {}), theirs.with_amendments({}, {})
            if not (self._same(field, *as_played) or self._same(field, ours, theirs)):
                return Resolution.CONFLICT  # there it was corrected on the table, which leaves no history
        return verdict

    def _same(self, field: str, ours: Result, theirs: Result) -> bool:
        if field == "seats":
            return self._people.same_seats(ours, theirs)
        return bool(_value(ours, field) == _value(theirs, field))

    def _seats(self, game: GameStub, theirs: Result) -> list[list[Any]]:
        return [self._seat(game, each.seat).stored() for each in theirs.seats]

    def _seat(self, game: GameStub, seat: Seat) -> Seat:
        if seat.who.kind == GUEST:
            return Seat(guest(self._guests.number(game, int(seat.who.id))), seat.sober, seat.strength)
        return Seat(self._people.holder(seat.who), seat.sober, seat.strength)

    def _with_later_play(self, game: GameStub, seats: list[list[Any]], theirs: Result) -> list[list[Any]]:
        """Who sits there stays. Latecomers, the box's strength and who drank come from the longer journal."""
        later = []
        for place, each in enumerate(theirs.seats):
            seat = each.seat
            who = read_holder(*seats[place][:2]) if place < len(seats) else None
            if who is None:
                later.append(self._seat(game, seat).stored())
            else:
                sober = seat.sober if self._people.same(who, seat.who) else bool(seats[place][2])
                later.append(Seat(who, sober, seat.strength).stored())
        return later

    def _state(self, field: str, result: Result, is_theirs: bool = False) -> str:
        if field == "void":
            return "is struck out" if result.void else "counts"
        if field == "date":
            return f"is dated {result.date}" if result.date else "has no date"
        if field == "begins":
            return _BEGINS[result.begins]
        whos = [self._people.holder(each.seat.who) if is_theirs else each.seat.who for each in result.seats]
        return "was played by " + ", ".join(
            self._reader.people.current(who).name or "a guest" for who in whos
        )


def differ(one: Result, other: Result) -> bool:
    """In what can be amended."""
    return one.edits != other.edits or any(_value(one, field) != _value(other, field) for field in _FIELDS)


def _value(result: Result, field: str) -> Any:
    return [each.seat.stored() for each in result.seats] if field == "seats" else getattr(result, field)


def _amended(result: Result, fields: dict[str, Any], edits: dict[str, str], ours: Result | None) -> Result:
    """Amended only where it differs from its journal. Other amendments of `ours`, like its place, stay."""
    as_played = result.with_amendments({}, {})
    amended = {field: value for field, value in fields.items() if value != _value(as_played, field)}
    kept = {field: value for field, value in ours.amended.items() if field not in _FIELDS} if ours else {}
    return as_played.with_amendments(kept | amended, edits)
