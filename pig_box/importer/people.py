"""Who the other box's people are on this one, and what was changed about them there.

Games name people by id. So matching two people is making each id of theirs known here, and changes no game.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from itertools import count

from pig_box.core.game.position import Refused
from pig_box.core.table.edits import edited
from pig_box.core.table.names import LONGEST_NAME, id_from_name, name_key
from pig_box.core.table.people import People, Person
from pig_box.core.table.result import Result
from pig_box.core.table.seats import PERSON, Holder
from pig_box.core.table.writer import Writer
from pig_box.importer.histories import Resolution, continues, judge
from pig_box.importer.receipt import Receipt, Suggestion

_MARKS = {"sober": ("not sober", "sober"), "retired": ("not retired", "retired")}


@dataclass(frozen=True)
class Namesakes:
    unproven: set[str]  # ids that both boxes know, but that follow from a name and may mean two people
    seated_as: dict[str, str]  # our id for theirs, where a game of both boxes has another in that seat


class PeopleMatch:
    """Making one changes this box's people. That and `holder` may raise Refused."""

    def __init__(self, theirs: People, namesakes: Namesakes, writer: Writer, receipt: Receipt) -> None:
        self._theirs, self._namesakes, self._receipt = theirs, namesakes, receipt
        self._ours, self._club = writer.reader.people, writer.club
        self._pairs: dict[Person, Person] = {}  # ours, by theirs
        self._claims: dict[Person, Person] = {}  # whom each of ours is there, after any merge
        self._match_by_id()
        self._take_over_splits()
        self._take_over_names()
        known = set(self._pairs)
        self._match(theirs.everyone, lambda person: [self._ours.called(person.name)])
        for person in theirs.all:
            if person in self._pairs:
                self._link(person, first_time=person not in known)
            elif not any(map(self._with_id, _ids(person))):
                self._counterpart(person)
        self._take_over_merges()

    def holder(self, holder: Holder) -> Holder:
        """For a seat of theirs. It is the same, unless that id here means someone whom they keep apart."""
        person, here = self._theirs.with_id(holder.id), self._ours.with_id(holder.id)
        if person is None:
            return holder
        unclaimed = self._root(person) if self._with_id(holder.id) else None
        if here and self._claims.get(here, unclaimed) is self._root(person):
            return holder
        return Holder(PERSON, self._counterpart(person).id, holder.name)

    def same(self, ours: Holder, theirs: Holder) -> bool:
        """Any two guests are, as each box numbers its own."""
        if theirs.id in self._namesakes.unproven:
            theirs = self.holder(theirs)
            return self._ours.current(ours) == self._ours.current(theirs)
        if PERSON not in (ours.kind, theirs.kind) or ours == theirs:
            return True
        person = self._theirs.with_id(theirs.id)
        there = self._pairs[person].holder if person and person in self._pairs else theirs
        return self._ours.current(ours) in (self._ours.current(there), self._ours.current(theirs))

    def same_seats(self, ours: Result, theirs: Result) -> bool:
        """As far as both go: one may have a latecomer more."""
        pairs = zip(ours.seats, theirs.seats, strict=False)
        return all(self.same(own.seat.who, each.seat.who) for own, each in pairs)

    def _root(self, person: Person) -> Person:
        return self._theirs.of(person.holder) or person

    def _with_id(self, id: str) -> Person | None:
        """Ours, if that id is proof."""
        return None if id in self._namesakes.unproven else self._ours.with_id(id)

    def _match_by_id(self) -> None:
        everyone, with_id, seated_as = self._theirs.all, self._with_id, self._namesakes.seated_as
        self._match(everyone, lambda person: [with_id(self._stand_in_id(person))])
        self._match(
            everyone, lambda person: [self._ours.with_id(seated_as.get(id, "")) for id in _ids(person)]
        )
        self._match(
            everyone, lambda person: [one for one in [with_id(person.id)] if one and one.id == person.id]
        )
        self._match(everyone, lambda person: map(with_id, _ids(person)))

    def _match(self, people: list[Person], candidates: Callable[[Person], Iterable[Person | None]]) -> None:
        """Two people of one box never become one."""
        for person in people:
            for ours in () if person in self._pairs else candidates(person):
                if ours and self._claims.setdefault(ours, self._root(person)) is self._root(person):
                    self._pairs[person] = ours
                    break

    def _counterpart(self, person: Person) -> Person:
        """Adds them if they are new."""
        if person not in self._pairs:
            taken = self._ours.with_id(person.id)
            name = person.name if person.into else self._free_name(person.name)
            ours = self._ours.add(self._stand_in_id(person) if taken else person.id, name)
            self._pairs[person], self._claims[ours] = ours, self._root(person)
            into = self._counterpart(self._root(person)).id if self._root(person) is not person else ""
            values = {"name": name, "sober": person.sober, "retired": person.retired, "into": into}
            self._ours.update(ours, values | {"renamed": person.renamed}, person.edits)
            self._learn_ids(person)
            if not into:
                self._receipt.new_people.append(name + " (sober)" * person.sober)
            if taken and person.id in self._namesakes.unproven:
                other = self._ours.current(person.holder).name
                words = f"{name} from the other box and {other} here once had one name, and are kept apart."
                self._receipt.doubts.append(
                    Suggestion(f"{words} If they are one person", ("people", "rename", name, other))
                )
            elif taken or name != person.name:
                other = self._ours.current(person.holder).name if taken else person.name
                self._receipt.conflicts.append(
                    f"The other box's {person.name} is not the same person as {other} here, "
                    f"and is added as {name}."
                )
        return self._pairs[person]

    def _stand_in_id(self, person: Person) -> str:
        """For one whose id means someone else here. It is the same at every import.

        Each box's Ada has the same id, so theirs are told apart by what they are called now.
        """
        return id_from_name(
            f"\0{person.id}" + name_key(person.name) * (person.id in self._namesakes.unproven)
        )

    def _free_name(self, name: str) -> str:
        numbered = (f"{name[: LONGEST_NAME - 6]} ({number})" for number in count(2))
        return (
            next(free for free in numbered if not self._ours.called(free))
            if self._ours.called(name)
            else name
        )

    def _learn_ids(self, person: Person) -> None:
        ours = self._pairs[person]
        if unknown := [id for id in _ids(person) if not self._ours.with_id(id)]:
            self._ours.update(ours, {"also": [*ours.also, *unknown]})

    def _link(self, person: Person, first_time: bool) -> None:
        ours = self._pairs[person]
        self._learn_ids(person)
        if first_time:
            self._take_over_name_history(person)
        if person.sober != ours.sober and (
            first_time or _history(person, "sober") == _history(ours, "sober")
        ):
            self._be_sober(person)
        for mark, words in _MARKS.items():
            value = getattr(person, mark)
            verdict = self._judge(person, mark, value == getattr(ours, mark))
            if verdict is Resolution.CONFLICT and not ours.into:
                self._receipt.conflicts.append(
                    f"{ours.name} is {words[not value]} here, and {words[value]} there."
                )
            elif verdict is Resolution.TAKE:
                if value != getattr(ours, mark):
                    self._club.mark(ours, **{mark: value})
                    self._receipt.taken_over.append(f"{ours.name} is {words[value]}.")
                self._set_history(ours, mark, _history(person, mark))
        others = {self._ours.current(Holder(PERSON, id)).name for id in _ids(person) if self._with_id(id)}
        if len(others) > 1 and not person.into:
            self._receipt.conflicts.append(
                f"{' and '.join(sorted(others))} are one person there, but not here."
            )

    def _be_sober(self, person: Person) -> None:
        """Sober on either box is sober. The history then has to be one that the next import does not undo."""
        ours = self._pairs[person]
        if person.sober:
            own = _history(ours, "sober")
            self._club.mark(ours, sober=True)
            self._receipt.taken_over.append(f"{ours.name} is sober, as on the other box.")
            if not continues(own, _history(person, "sober")):
                self._set_history(ours, "sober", _history(person, "sober"))
        elif not continues(_history(ours, "sober"), _history(person, "sober")):
            self._ours.update(ours, {"sober": False}, {"sober": _history(person, "sober")})
            self._ours.update(ours, {"sober": True})

    def _take_over_name_history(self, person: Person) -> None:
        if self._judge(person, "name", True) is Resolution.TAKE:
            self._set_history(self._pairs[person], "name", _history(person, "name"))

    def _take_over_names(self) -> None:
        """All at once, as one may take the name that another has given up."""
        wanted: dict[Person, Person] = {}  # theirs, by ours
        for ours, person in self._closest_pairs():
            same = name_key(person.name) == name_key(ours.name)
            verdict = self._judge(person, "name", same)
            if verdict is Resolution.TAKE:
                wanted[ours] = person
            elif verdict is Resolution.CONFLICT and not (ours.into or person.into):
                self._receipt.conflicts.append(f"{ours.name} is called {person.name} there.")
        while clashes := self._clashes(wanted):
            for ours in clashes:
                name = wanted.pop(ours).name
                self._receipt.conflicts.append(
                    f"{ours.name} is called {name} there, but someone here has that name."
                )
        for ours, person in wanted.items():
            if ours.name != person.name:
                self._receipt.taken_over.append(f"{ours.name} is now called {person.name}.")
            self._ours.update(ours, {"name": person.name}, {"name": _history(person, "name")})

    def _clashes(self, wanted: dict[Person, Person]) -> list[Person]:
        names = {ours: name_key(wanted.get(ours, ours).name) for ours in self._ours.everyone}
        counts = Counter(names.values())
        return [ours for ours in wanted if ours in names and counts[names[ours]] > 1]

    def _closest_pairs(self) -> list[tuple[Person, Person]]:
        """Ours and theirs. Of two who were merged there and are one here, the one who is left counts."""
        pairs = sorted(self._pairs.items(), key=lambda pair: not pair[0].into)
        return list({ours: person for person, ours in pairs}.items())

    def _take_over_splits(self) -> None:
        for ours, person in self._closest_pairs():
            if ours.into and not person.into:
                self._take_over_link(person, "a person of their own", lambda ours: self._club.split(ours))

    def _take_over_merges(self) -> None:
        for ours, person in self._closest_pairs():
            if person.into:
                into = self._ours.of(self._counterpart(self._root(person)).holder)
                if into and self._ours.of(ours.holder) is not into:
                    self._take_over_link(person, f"merged into {into.name}", partial(self._merge, into=into))
                elif ours.into and self._judge(person, "into", True) is Resolution.TAKE:
                    self._set_history(ours, "into", _history(person, "into"))

    def _merge(self, ours: Person, into: Person) -> None:
        if ours.into:
            self._ours.update(ours, {"into": into.id})
        else:
            self._club.merge(ours, into)

    def _take_over_link(self, person: Person, state: str, change: Callable[[Person], None]) -> None:
        ours = self._pairs[person]
        verdict = self._judge(person, "into", False)
        if verdict is Resolution.TAKE:
            try:
                change(ours)
            except Refused:  # both sit in the game on the table, or someone has the name now
                verdict = Resolution.CONFLICT
            else:
                self._set_history(ours, "into", _history(person, "into"))
                self._receipt.taken_over.append(f"{ours.name} is {state}.")
        if verdict is Resolution.CONFLICT:
            self._receipt.conflicts.append(f"{ours.name} is {state} there, but not here.")

    def _judge(self, person: Person, field: str, same_value: bool) -> Resolution:
        return judge(_history(self._pairs[person], field), _history(person, field), same_value)

    def _set_history(self, ours: Person, field: str, history: str) -> None:
        self._ours.update(ours, {field: getattr(ours, field)}, {field: history})


def _ids(person: Person) -> list[str]:
    return [person.id, *person.also]


def _history(person: Person, field: str) -> str:
    if field == "name" and person.renamed and field not in person.edits:  # in format 2, which kept none
        return edited({}, field, person.name)[field]
    return person.edits.get(field, "")
