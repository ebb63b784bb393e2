"""Where the two boxes' seasons still differ, once every game has its place."""

from collections.abc import Iterator
from itertools import combinations

from pig_box.importer.calendar import Evening, GameStub
from pig_box.importer.histories import continues
from pig_box.importer.receipt import Suggestion


def season_conflicts(
    ours: list[Evening], theirs: list[Evening], twins: dict[GameStub, GameStub]
) -> Iterator[str | Suggestion]:
    """`twins` has our game for each of theirs. What they have yet to hear of is left to their import."""
    our_seasons = {game: evening.season for evening in ours for game in evening.games}
    openers = {evening.season: evening.games[0] for evening in reversed(ours)}
    only_here = our_seasons.keys() - twins.values()
    examples: dict[tuple[float, float], GameStub] = {}  # the first game, by its season here and there
    corrected = set()  # their seasons, on either side of a start that was amended here
    for evening in theirs:
        for game in evening.games:
            if not game.totals and (own := twins.get(game)):
                examples.setdefault((our_seasons[own], evening.season), own)
                if continues(own.rebegun, game.rebegun):
                    corrected |= {evening.season - 1, evening.season}
    for one, other in combinations(sorted(pair for pair in examples if pair[1] not in corrected), 2):
        games = f"Games {examples[one].number} and {examples[other].number}"
        opener = openers[other[0]]
        if one[0] == other[0]:
            yield _suggestion(f"{games} are of one season here, and of two there", examples[other], "yes")
        elif one[1] == other[1] and opener not in only_here:
            yield _suggestion(f"{games} are of two seasons here, and of one there", opener, "no")
        elif one[1] > other[1]:
            yield _suggestion(f"{games} are of two seasons that stand in the other order there", opener, "no")


def _suggestion(words: str, opener: GameStub, begins: str) -> str | Suggestion:
    if opener.totals:  # which take no corrections
        return f"{words}."
    return Suggestion(f"{words}. To mend that here", ("amend", str(opener.number), f"new-season={begins}"))
