"""Ids that follow from a name: those of an older format's people, and of a config's regulars.

Two boxes can each have an Ada of their own with such an id. So it stands for one person only on further
proof: the name today, a seat in a game that both boxes have, or that one box is a copy of the other.
"""

from collections.abc import Iterator

from pig_box.core.table.names import id_from_name, same_name
from pig_box.importer.calendar import GameStub
from pig_box.importer.duplicates import Side, candidates, is_old, played_alike
from pig_box.importer.people import Namesakes


def find_namesakes(ours: Side, theirs: Side) -> Namesakes:
    from_names = _ids_from_names(ours) | _ids_from_names(theirs)
    if not from_names:
        return Namesakes(set(), {})
    seated: set[tuple[str, str]] = set()  # their id and ours, in one seat
    oldest = {
        min((game.number for game in side.games if not game.totals), default=0) for side in (ours, theirs)
    }
    is_copy = False
    for games, own_games in candidates(ours, theirs):
        for game, own in ((game, own) for game in games for own in own_games):
            in_step = game.number == own.number and game.number in oldest
            seats = {pair for pair in zip(game.people, own.people, strict=False) if from_names & {*pair}}
            if (in_step or seats - seated) and _is_one_game(ours, own, theirs, game):
                is_copy |= in_step
                seated |= seats & set(_same_seats(ours, own, theirs, game))
    others = {there: here for there, here in sorted(seated) if there != here}
    unproven = set()
    for id in from_names:
        here, there = ours.reader.people.with_id(id), theirs.reader.people.with_id(id)
        if here and there:
            is_proven = is_copy or (id, id) in seated or same_name(here.name, there.name)
            if not is_proven or id in others or id in others.values():
                unproven.add(id)
    return Namesakes(unproven, others)


def _ids_from_names(side: Side) -> set[str]:
    """A game names a person as they were called then."""
    labels = {*side.labels, *((person.id, person.name) for person in side.reader.people.all)}
    return {id for id, name in labels if id == id_from_name(name)}


def _is_one_game(ours: Side, own: GameStub, theirs: Side, game: GameStub) -> bool:
    """An old game's id says only how it began."""
    if not is_old(game):
        return True
    same_people = all(
        one == other for one, other in zip(_as_played(ours, own), _as_played(theirs, game), strict=False)
    )
    return same_people and played_alike(ours, own, theirs, game)


def _same_seats(ours: Side, own: GameStub, theirs: Side, game: GameStub) -> Iterator[tuple[str, str]]:
    """Not those that only one of the boxes has given to someone else."""
    seats = zip(game.people, own.people, _as_played(theirs, game), _as_played(ours, own), strict=False)
    for there, here, was_there, was_here in seats:
        if there and here and was_there == was_here and (there == here or game.reseated == own.reseated):
            yield there, here


def _as_played(side: Side, game: GameStub) -> list[str]:
    return [each.seat.who.id for each in side.result(game).with_amendments({}, {}).seats]
