"""Takes the other box's people and games into a storage. The caller saves all of it or nothing.

No game that is here changes its number, and the game on the table stays there.
"""

from pig_box.backups.files import BoxFiles
from pig_box.core.store.files import HIGHEST_NUMBER, PEOPLE, highest_in_use, journal_name
from pig_box.core.table.reader import Reader
from pig_box.core.table.result import EVENING, SEASON
from pig_box.errors import Problem
from pig_box.host import clock
from pig_box.host.notices import worded
from pig_box.host.platform import host_writer
from pig_box.host.staging import Staging, Track
from pig_box.importer.calendar import (
    Evening,
    GameStub,
    beginnings,
    close_last_evening,
    evenings_of,
    move_by_date,
    read_games,
    store_order,
)
from pig_box.importer.duplicates import Duplicates, Likeness, Side
from pig_box.importer.guests import Guests
from pig_box.importer.namesakes import find_namesakes
from pig_box.importer.people import PeopleMatch
from pig_box.importer.receipt import Receipt, Suggestion
from pig_box.importer.results import Results, differ
from pig_box.importer.seasons import season_conflicts
from pig_box.importer.totals import Overlap, count_games, have_met
from pig_box.importer.weaving import Weaving

_GAMES_A_FLUSH = 200  # their results wait in memory until then


def read_source(files: BoxFiles, track: Track) -> Side:
    reader = Reader(files)
    side = Side(reader, files, *read_games(reader, track))
    _check_readable(reader, f"in {files.path}, ")
    return side


def _check_readable(reader: Reader, where: str) -> None:
    """Without its people or its results, a box's games would be taken for others."""
    for notice in reader.notices:
        is_journal = notice[1].startswith("game-")
        if (reader.people.locked and PEOPLE in notice[1]) or (
            notice[0] == "game_unreadable" and not is_journal
        ):
            raise Problem(f"nothing was imported: {where}{worded(notice)}")


class Intake:
    """`run` may raise Problem, Refused, Undecided, Unasked or OSError."""

    def __init__(self, theirs: Side, storage: Staging, track: Track) -> None:
        self._theirs, self._storage, self._track = theirs, storage, track
        self._their_evenings = evenings_of(theirs.games)
        self._receipt = Receipt()
        self._open()
        self._ours = Side(self._writer.reader, storage, *read_games(self._writer.reader, track))
        _check_readable(self._ours.reader, "")
        self.notices = self._ours.reader.notices

    def run(self, already_here: set[int] | None = None) -> Receipt:
        """`already_here` is the user's answer to Undecided."""
        ours, theirs = self._ours, self._theirs
        met, namesakes = have_met(ours.reader.people, theirs.reader.people), find_namesakes(ours, theirs)
        people = PeopleMatch(theirs.reader.people, namesakes, self._writer, self._receipt)
        duplicates = Duplicates(ours, theirs, people, self._track)
        new = self._new_games(duplicates, Overlap(ours, theirs, duplicates.pairs, people, met, already_here))
        redated = self._update_duplicates(duplicates, people)
        self._open()  # as the game on the table may have changed under the writer
        people = PeopleMatch(theirs.reader.people, namesakes, self._writer, self._receipt)
        evenings = evenings_of(self._ours.games)
        last_before = evenings[-1] if evenings else None
        for evening in [evening for evening in evenings if evening.games[0] in redated]:
            move_by_date(evenings, evening, evening.date)
        last_season = evenings[-1].season if evenings else None
        weaving = Weaving(evenings, self._their_evenings, duplicates.pairs, set(new))
        self._add(new, weaving, duplicates, people)
        store_order(self._writer, weaving.evenings)
        if weaving.evenings:
            self._prepare_next_game(weaving.evenings[-1], last_before, last_season)
        twins = duplicates.pairs | {game: game for game in new}
        self._receipt.conflicts += season_conflicts(weaving.evenings, self._their_evenings, twins)
        self._take_records(people)
        self._save()
        self._receipt.doubts += [
            Suggestion(
                f"Game {game.number} may be game {duplicates.doubts[game].number} again. Both are kept. "
                "If they are one, strike one out",
                ("void", str(game.number)),
            )
            for game in new
            if game in duplicates.doubts
        ]
        return self._receipt

    def _new_games(self, duplicates: Duplicates, overlap: Overlap) -> list[GameStub]:
        self._receipt.already_here += count_games(
            [*overlap.counted, *(game for game in duplicates.pairs if game.totals)]
        )
        self._receipt.unchecked = count_games(overlap.unchecked)
        self._receipt.corrected_too_late = [
            game.number
            for game in overlap.unchecked
            if not game.totals and self._theirs.result(game).edits.keys() & {"void", "seats"}
        ]
        known = {*duplicates.pairs, *overlap.counted}
        new = []
        for game in sorted(self._theirs.games, key=lambda game: game.number):
            if game in known:
                continue
            if duplicates.is_taken_back(game):
                self._receipt.conflicts.append(
                    f"Game {game.number} there is on the table here, where its moves were taken back."
                )
            else:
                new.append(game)
        return new

    def _update_duplicates(self, duplicates: Duplicates, people: PeopleMatch) -> set[GameStub]:
        """Gives those of ours whose evening may have a new date."""
        hosts = {game: evening for evening in evenings_of(self._ours.games) for game in evening.games}
        guests = Guests(self._their_evenings, duplicates.pairs, hosts)
        results = Results(self._writer.reader, people, guests, self._receipt)
        journals, redated = {}, set()
        for game, likeness in self._track(list(duplicates.likeness.items()), "Updating"):
            own = duplicates.pairs[game]
            ours = self._ours.result(own)
            result = results.updated(game, ours, self._theirs.result(game), likeness)
            if likeness is Likeness.LATER:
                self._receipt.grown.append(own.number)
                journals[own.number] = game.number
            elif likeness is Likeness.SAME and self._mends(game, own):
                self._receipt.mended.append(own.number)
                journals[own.number] = game.number
            self._receipt.already_here += likeness is not Likeness.LATER
            if likeness is Likeness.LATER or differ(result, ours):
                self._writer.club.take_in(result, None)
                if result.date != own.date or ("date" in result.edits and result.begins > own.begins):
                    redated.add(own)
                own.update(result)
        self._flush()
        for number, their_number in journals.items():
            self._replace_journal(number, their_number)
        return redated

    def _mends(self, game: GameStub, own: GameStub) -> bool:
        """Whether the other box has the journal that is lost or damaged here."""
        ours, theirs = self._ours, self._theirs
        if game.id != own.id or ours.journal(own.number) == theirs.journal(game.number):
            return False
        return (
            len(theirs.entries(game.number) or ())
            >= ours.result(own).entries
            > len(ours.entries(own.number) or ())
        )

    def _replace_journal(self, number: int, their_number: int) -> None:
        journal = self._theirs.journal(their_number)
        if journal is not None:
            self._storage.write(journal_name(number), 0, journal)
        elif self._storage.size(journal_name(number)) is not None:  # it no longer leads to the result
            self._storage.remove(journal_name(number))

    def _add(
        self, new: list[GameStub], weaving: Weaving, duplicates: Duplicates, people: PeopleMatch
    ) -> None:
        writer, begins = self._writer, dict(beginnings(weaving.evenings))
        guests = Guests(self._their_evenings, duplicates.pairs, weaving.hosts)
        results = Results(writer.reader, people, guests, self._receipt)
        # A journal that was copied in by hand may lie beyond the box's newest game.
        in_use = writer.reader.sequence.newest, highest_in_use(self._storage)
        highest = max(*in_use, *(game.number for game in self._ours.games))
        if highest + len(new) > HIGHEST_NUMBER:
            raise Problem(
                f"nothing was imported: this box has a game {highest}, and no numbers left after it"
            )
        for number, game in enumerate(self._track(new, "Importing"), highest + 1):
            theirs = game.totals or self._theirs.result(game)
            result = results.new(game, theirs, number, begins[game], keeps_numbering=not self._ours.games)
            writer.club.take_in(result, None if game.totals else self._theirs.journal(game.number))
            game.update(result)
            if game.totals:
                self._receipt.totals += result.games
            else:
                self._receipt.added.append(number)
            if not number % _GAMES_A_FLUSH:
                self._flush()

    def _prepare_next_game(
        self, last: Evening, last_before: Evening | None, last_season: float | None
    ) -> None:
        """The next game joins another last evening only if that is tonight's, with no guests."""
        writer = self._writer
        if writer.reader.next_begins == SEASON and last_season is not None and last.season > last_season:
            writer.evenings.begin(EVENING)  # the other box has begun that season already
        if last is last_before:
            return
        if last.date is None or last.date != clock.today() or any(game.guests for game in last.games):
            close_last_evening(writer)

    def _take_records(self, people: PeopleMatch) -> None:
        records = self._theirs.reader.old_records()
        self._writer.club.take_in_records(
            {key: (turns, 0, holder and people.holder(holder)) for key, (turns, _, holder) in records.items()}
        )

    def _open(self) -> None:
        self._writer = host_writer(self._storage)
        self._save()

    def _save(self) -> None:
        self._writer.catch_up()
        self._flush()

    def _flush(self) -> None:
        if not self._writer.flush():
            raise OSError(self._writer.error)
