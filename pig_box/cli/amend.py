"""`pig-box amend`: puts right who played a game, its date, and what it begins."""

import argparse
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pig_box.cli.arguments import add_data, add_words
from pig_box.cli.changing import change
from pig_box.cli.dates import NO_DATE, typed_date
from pig_box.cli.restore import command_line, way_back
from pig_box.core.game.position import Refused
from pig_box.core.table.edits import STEP, edited
from pig_box.core.table.names import name_key
from pig_box.core.table.result import EVENING, SEASON, Result
from pig_box.core.table.seats import GUEST, Holder, guest
from pig_box.core.table.writer import Writer
from pig_box.errors import Problem
from pig_box.host import clock
from pig_box.host.names import listed_names
from pig_box.importer.calendar import close_last_evening, evenings_of, games_of, move_by_date, store_order
from pig_box.reports.words import counted

_FIELDS = {
    "names": ("Ada,Bára", "who sat in each seat. An empty name is a guest; later seats stay as they are"),
    "date": ("2026-03-27", "also as 27.3.2026, '27 March 2026', yesterday or none"),
    "new-evening": ("yes|no", "whether an evening begins with this game"),
    "new-season": ("yes|no", "whether a season does"),
}
_ANSWERS = {"yes": True, "no": False}
_BEGINS = {0: "goes on with the evening before it", EVENING: "begins an evening", SEASON: "begins a season"}


def declare(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "\n".join(f"  {name}={value}\n      {help}" for name, (value, help) in _FIELDS.items())
    add_data(parser)
    parser.add_argument("game", type=int, metavar="GAME", help="its number in pig-box history")
    add_words(parser, "changes", "+", "NAME=VALUE")


def main(args: argparse.Namespace) -> None:
    amendment = _Amendment(args.data, args.game, _values(args.changes))
    change(args.data, "amend", amendment.make)
    print("\n".join(amendment.said) or f"Game {args.game} is like that already.")
    if amendment.inverse:
        print(way_back(args.data, "amend", str(args.game), *amendment.inverse))


def _values(words: list[str]) -> dict[str, Any]:
    given = [(name.lower(), equals, text) for name, equals, text in (word.partition("=") for word in words)]
    for name, equals, _ in given:
        if name not in _FIELDS:
            hint = " Put a value that has spaces in quotes." * (not equals)
            raise Problem(f"cannot amend {name[:40]!r}. The choices are {'=, '.join(_FIELDS)}=.{hint}")
    values: dict[str, Any] = {}
    for name, equals, text in given:
        if not equals or name in values:
            raise Problem(f"give {name} one value, as in {name}={_FIELDS[name][0].partition('|')[0]}")
        if name == "names":
            values[name] = text
        elif name == "date":
            values[name] = typed_date(text, clock.today())
        elif text.strip().lower() in _ANSWERS:
            values[name] = _ANSWERS[text.strip().lower()]
        else:
            raise Problem(f"{name} cannot be {text[:40]!r}. The choices are yes, no.")
    if values.get("new-season") and values.get("new-evening") is False:
        raise Problem("a new season begins a new evening too. Leave out new-evening=no.")
    return values


def _has_had(game: Result, date: str) -> bool:
    """A wrong clock can have given it a day that has not come, and the way back has to take that."""
    history = game.edits.get("date", "")
    steps = (edited({"date": history[:at]}, "date", date)["date"] for at in range(0, len(history), STEP))
    return date == game.with_amendments({}, {}).date or any(map(history.startswith, steps))


@dataclass
class _Amendment:
    data: Path
    number: int
    values: dict[str, Any]
    said: list[str] = field(default_factory=list)
    inverse: list[str] = field(default_factory=list)

    def make(self, writer: Writer) -> None:
        """An evening begins before it moves by its date, and moves back before it is joined to another."""
        if "names" in self.values:
            self._reseat(writer, listed_names(self.values["names"], writer.reader.people))
        before = self._result(writer)
        begins, date = self._wanted_beginning(before), self.values.get("date", before.date)
        as_played = before.with_amendments({}, {})
        if date != before.date:
            self._redate(writer, date, before)
        if begins != before.begins:
            self._say_beginning(begins, before.begins)
        if begins:
            writer.club.set_begins(self.number, max(begins, before.begins))
        if date != before.date or (begins and not before.begins):
            self._move(writer, date, is_redated=date != before.date)
        elif before.begins and not (begins or as_played.begins) and date != as_played.date:
            self._move(writer, as_played.date, is_redated=True)  # to the evening in which it was typed
        if begins < before.begins:
            writer.club.set_begins(self.number, begins)

    def _say_beginning(self, begins: int, before: int) -> None:
        self.said.append(f"Game {self.number} now {_BEGINS[begins]}.")
        if SEASON in (before, begins):
            self.inverse.append(f"new-season={'yes' if before == SEASON else 'no'}")
        if not (before and begins) and before != SEASON:
            self.inverse.append(f"new-evening={'yes' if before else 'no'}")

    def _result(self, writer: Writer) -> Result:
        result = (
            writer.reader.result(self.number) if 0 < self.number <= writer.reader.sequence.newest else None
        )
        if result is None:
            raise Refused("no_such_game", self.number)
        return result

    def _wanted_beginning(self, before: Result) -> int:
        season = self.values.get("new-season", before.begins == SEASON)
        if season and self.values.get("new-evening") is False:
            raise Problem(f"game {self.number} begins a season, and so an evening. Add new-season=no.")
        return SEASON if season else EVENING * self.values.get("new-evening", before.begins_without_season)

    def _reseat(self, writer: Writer, names: list[str]) -> None:
        seats = [each.seat.who for each in self._result(writer).seats]
        if any(names[len(seats) :]):
            raise Problem(f"names lists {len(names)} seats, and game {self.number} had {len(seats)}")
        keys = [name_key(name) for name in names]
        if twice := [name for seat, name in enumerate(names) if name and keys.index(keys[seat]) != seat]:
            raise Refused("name_twice", twice[0])
        before = self._names(writer)
        holders = {seat: self._holder(writer, name) for seat, name in enumerate(names[: len(seats)])}
        writer.club.reseat(self.number, holders)
        after = self._names(writer)
        if after != before:
            self.said.append(
                f"Game {self.number} was played by {', '.join(after)}, and not {', '.join(before)}."
            )
            self.inverse.append("names=" + ",".join(before))

    def _holder(self, writer: Writer, name: str) -> Holder:
        """A guest can be given by number, as in "Player 2". Nobody who is retired comes back for this."""
        person = writer.reader.people.called(name) if name else None
        if person:
            return person.holder
        if numbered := re.fullmatch(r"(?:player|hráč) ([0-9]{1,4})|", name, re.IGNORECASE):
            return guest(int(numbered[1] or 0))
        self.said.append(f"{name} is new to the box.")
        return writer.club.meet(name).holder

    def _names(self, writer: Writer) -> list[str]:
        whos = [writer.reader.people.current(each.seat.who) for each in self._result(writer).seats]
        return [f"Player {who.id}" if who.kind == GUEST else who.name for who in whos]

    def _redate(self, writer: Writer, date: str | None, before: Result) -> None:
        today = clock.today()
        if date and today and date > today and not _has_had(before, date):
            raise Problem(f"{date} has not come yet: by this clock, today is {today}.")
        writer.club.set_date(self.number, date)
        self.said.append(f"Game {self.number} " + (f"is now dated {date}." if date else "now has no date."))
        self.inverse.append(f"date={before.date or NO_DATE}")

    def _move(self, writer: Writer, date: str | None, is_redated: bool) -> None:
        """Gives the game's evening the place of that date."""
        evenings = evenings_of(games_of(writer.reader))
        evening = next(each for each in evenings if any(game.number == self.number for game in each.games))
        place, last = evenings.index(evening), evenings[-1]
        first, *others = (game for game in evening.games if not game.totals)
        if first.number != self.number:
            self.said.append("It stays in its evening. To give it one of its own, add new-evening=yes.")
            return
        if not is_redated and (date is None or date == evenings[max(place - 1, 0)].date):
            return  # an evening was only parted in two
        move_by_date(evenings, evening, date)
        if evenings.index(evening) != place:
            store_order(writer, evenings)
            games = counted(len(evening.games), "game")
            self.said.append(f"Its evening, of {games}, has moved to its place by date.")
            if other := next((game for game in others if game.date != date), None):
                part = command_line(self.data, "amend", str(other.number), "new-evening=yes")
                self.said.append(f"If game {other.number} and those after it were of another evening: {part}")
        if evening in (last, evenings[-1]) and evenings[-1].date != clock.today():
            close_last_evening(writer)
