"""What would be lost if one copy of a box's files took the place of another."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from pig_box.core.store.files import journal_name
from pig_box.core.store.lines import tidied
from pig_box.core.table.names import id_from_name
from pig_box.core.table.people import People, Person
from pig_box.core.table.reader import Reader
from pig_box.core.table.result import Result
from pig_box.core.table.standings import Table
from pig_box.host.memory import MemoryStorage
from pig_box.importer.histories import Resolution, continues, judge

Files = dict[str, bytes]
_FIELDS = {
    "void": "whether {} counts",
    "date": "the date of {}",
    "begins": "what {} begins",
    "seats": "who played {}",
    "name": "the name of {}",
    "sober": "whether {} is sober",
    "retired": "whether {} is retired",
    "into": "whom {} is merged with",
}


class Loss(NamedTuple):
    words: str
    is_conflict: bool = False  # both copies may have changed that, so neither may replace the other


def in_memory(files: Files) -> MemoryStorage:
    storage = MemoryStorage()
    storage.files = dict(files)
    return storage


def first_loss(old: Files, new: Files) -> Loss | None:
    """A move, a correction or a person that only the old files have. A conflict comes first."""
    old_reader, new_reader = Reader(in_memory(old)), Reader(in_memory(new))
    losses = [*_of_games(old, old_reader, new, new_reader), *_of_people(old_reader.people, new_reader.people)]
    return max(losses, key=lambda loss: loss.is_conflict, default=None)


def _of_games(old: Files, old_reader: Reader, new: Files, new_reader: Reader) -> Iterator[Loss]:
    old_results, new_results = list(old_reader.results()), list(new_reader.results())
    by_id = defaultdict(list)
    for result in new_results:
        by_id[result.id].append(result)
    games = [game for game in old_results if not game.is_totals]
    in_step = any(heir.number == game.number for game in games for heir in by_id[game.id])
    people = new_reader.people
    old_folded = _folded(old_reader, old_results, new_results, people) if in_step else 0
    folded = _folded(new_reader, new_results, old_results, people) if in_step else 0
    below = [
        [each for each in side if each.number <= max(old_folded, folded)]
        for side in (old_results, new_results)
    ]
    if _sums(below[0], people) != _sums(below[1], people):  # totals do not say who corrected what
        if corrected := [game for side in below for game in side if game.edits.keys() & {"void", "seats"}]:
            yield Loss(
                f"game {corrected[0].number}, or another that one has only in totals", is_conflict=True
            )
        elif old_folded >= folded:
            yield Loss("a correction in its totals")
    for game in games:
        name, words = journal_name(game.number), f"game {game.number}"
        heirs = [heir for heir in by_id[game.id] if _has_moves(new, heir, old, game)]
        if game.number <= folded and not by_id[game.id]:
            continue
        if heirs:
            losses = [list(_of_fields(game, heir, people, words, "a correction of")) for heir in heirs]
            yield from min(losses, key=len)
        elif not (name in old and new.get(name, b"").startswith(old[name])):  # else it was taken back
            yield Loss(f"moves of {words}")
    match, its_heir = old_reader.match, new_reader.match  # with all its moves taken back, it has no result
    if match and its_heir and match.id == its_heir.id and match.entries > its_heir.entries:
        yield Loss(f"moves of game {match.number}")


def _of_people(old: People, new: People) -> Iterator[Loss]:
    for person in old.all:
        if heir := new.with_id(person.id):
            yield from _of_fields(person, heir, new, person.name, "a change to")
        elif person.edits or person.id != id_from_name(person.name):  # a config's regulars come by themselves
            yield Loss(f"a new person, {person.name},")


def _of_fields(
    old: Result | Person, new: Result | Person, people: People, words: str, change: str
) -> Iterator[Loss]:
    for field in sorted(old.edits.keys() & _FIELDS):
        history, new_history = old.edits[field], new.edits.get(field, "")
        if continues(history, new_history):
            yield Loss(f"{change} {words}")
        elif history != new_history:
            same = _value(old, field, people) == _value(new, field, people)
            if judge(new_history, history, same) is Resolution.CONFLICT:
                yield Loss(_FIELDS[field].format(words), is_conflict=True)


def _value(owner: Result | Person, field: str, people: People) -> object:
    """One person can have several ids."""
    if isinstance(owner, Result) and field == "seats":
        return [people.current(each.seat.who) for each in owner.seats]
    if isinstance(owner, Person) and field == "into":
        into = people.with_id(owner.into)
        return into and people.current(into.holder)
    return getattr(owner, field)


def _folded(reader: Reader, results: list[Result], others: list[Result], people: People) -> int:
    """Up to which number its totals may hold the other copy's games: none, if that has the same totals."""
    known = [_sums([each], people) for each in others if each.is_totals]
    has_own = any(_sums([each], people) not in known for each in results if each.is_totals)
    return reader.archive.totals().folded if has_own else 0


def _sums(results: list[Result], people: People) -> object:
    table = Table()
    for result in results:
        table.add(result, people)
    return {id: list(row.counts) for id, row in table.rows.items()}


def _has_moves(new: Files, heir: Result, old: Files, game: Result) -> bool:
    theirs, ours = new.get(journal_name(heir.number)), old.get(journal_name(game.number))
    if theirs and ours and heir.number == game.number and not (game.damaged or heir.damaged):
        return tidied(theirs).startswith(tidied(ours))  # both may have played on, and differently
    return heir.entries >= game.entries
