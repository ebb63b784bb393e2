"""`pig-box import`: takes in another box's games, from its data directory or a backup."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from pig_box.backups.automatic import Change, reversible
from pig_box.backups.source import open_backup
from pig_box.cli.arguments import add_data, path_argument
from pig_box.cli.notices import warn
from pig_box.cli.output import say
from pig_box.cli.progress import Progress
from pig_box.cli.restore import command_line, way_back
from pig_box.core.game.position import Refused
from pig_box.core.table.people import MOST_PEOPLE
from pig_box.errors import Problem
from pig_box.host.directory import for_reading
from pig_box.host.notices import worded
from pig_box.host.staging import Staging
from pig_box.importer.calendar import GameStub
from pig_box.importer.intake import Intake, read_source
from pig_box.importer.receipt import Receipt
from pig_box.importer.totals import Unasked, Undecided, count_games
from pig_box.reports.words import counted


def declare(parser: ArgumentParser) -> None:
    add_data(parser)
    parser.add_argument("--dry-run", action="store_true", help="say what it would do, and change nothing")
    parser.add_argument(
        "--already-here",
        type=_numbers,
        metavar="GAMES",
        help="if the import asks: which of the other box's games count here already, such as 1-20,25 or none",
    )
    parser.add_argument("source", type=path_argument, metavar="SOURCE", help="a backup, or a data directory")


def main(args: Namespace) -> None:
    if os.path.realpath(args.source) == os.path.realpath(args.data):
        raise Problem(f"{args.source} is this box's own data directory. Name the other box's.")
    with closing(Progress()) as progress, open_backup(args.source) as files:
        theirs = read_source(files, progress.track)
        changing = _rehearsal(args.data) if args.dry_run else reversible(args.data, "import", progress.track)
        with changing as change:
            try:
                intake = Intake(theirs, change.storage, progress.track)
                receipt = intake.run(args.already_here)
            except Undecided as undecided:
                raise Problem(_question(undecided.games)) from undecided
            except Unasked as unasked:
                raise Problem(
                    f"nothing was imported: --already-here has {_runs(unasked.numbers, '-', ',')}, which "
                    "the import does not ask about. Run it without that option, to see what it asks."
                ) from unasked
            except Refused as refused:
                cause = f"the two boxes know more than {MOST_PEOPLE} people between them"
                raise Problem(f"{cause}. To make room, merge some with: pig-box people rename") from refused
            files.check_unchanged()
    for line in [*files.warnings(), *(f"in {args.source}, {worded(each)}" for each in theirs.reader.notices)]:
        say(line)
    warn(intake.notices)
    if args.dry_run:
        print("This is a dry run, and nothing was changed. The import would say:")
    print("\n".join(_lines(receipt, args.data)))
    if change.kept:
        print(way_back(args.data, "restore", str(change.kept)))


def _numbers(text: str) -> set[int]:
    """
    >>> sorted(_numbers("1-3, 7")), _numbers("none")
    ([1, 2, 3, 7], set())
    """
    numbers: set[int] = set()
    for part in [] if text.strip().lower() == "none" else text.split(","):
        found = re.fullmatch(r"([0-9]{1,6})(?:-([0-9]{1,6}))?", part.strip())
        if not found or int(found[1]) > int(found[2] or found[1]):
            raise ArgumentTypeError(f"{part[:40]!r} is no game's number. Give some, as in 1-20,25, or none")
        numbers.update(range(int(found[1]), int(found[2] or found[1]) + 1))
    return numbers


def _question(open: list[GameStub]) -> str:
    games, totals = [game.number for game in open if not game.totals], [game for game in open if game.totals]
    which = [_games(games)] if games else []
    if totals:
        numbers = _runs({game.number for game in totals}, " to ", ", ")
        which.append(f"totals of {counted(count_games(totals), 'game')} (numbered {numbers})")
    return (
        f"nothing was imported: the other box's {' and '.join(which)} may count here already, and totals "
        "have no ids to tell by. Say which do, with --already-here "
        f"{_runs({game.number for game in open}, '-', ',')} for all, or --already-here none."
        + " Totals come whole or not at all: if only some of their games are here, list the totals."
        * bool(totals)
    )


@contextmanager
def _rehearsal(data: Path) -> Iterator[Change]:
    """It takes no lock, so the box may be playing."""
    for_reading(data)
    with TemporaryDirectory() as elsewhere:
        yield Change(Staging(data, Path(elsewhere)))


def _lines(receipt: Receipt, data: Path) -> Iterator[str]:
    if receipt.added:
        yield f"Imported {counted(len(receipt.added), 'game')}, as {_games(receipt.added)}."
    if receipt.totals:
        yield f"Imported the totals of {counted(receipt.totals, 'older game')}."
    if not (receipt.added or receipt.totals):
        yield "There is no new game to import."
    if receipt.grown:
        yield f"Brought up to date: {_games(receipt.grown)}."
    if receipt.mended:
        yield f"Put back the moves of {_games(receipt.mended)}."
    if receipt.already_here:
        yield f"Skipped {counted(receipt.already_here, 'game')} that this box already has."
    if receipt.unchecked:
        yield (
            f"One box has {receipt.unchecked} of them only as totals, which could not be matched. "
            "If a game of those was corrected or finished on just one box, the two leagues differ."
        )
    if receipt.corrected_too_late:
        yield (
            f"The other box has corrected its {_games(receipt.corrected_too_late)}. "
            "This one has only totals for that, which stay as they were folded."
        )
    if receipt.new_people:
        yield f"New people: {', '.join(receipt.new_people)}."
    for heading, lines in (
        ("Taken over from the other box:", receipt.taken_over),
        ("The boxes disagree, and this one stays as it was:", receipt.conflicts),
        ("Please check:", receipt.doubts),
    ):
        if lines:
            yield heading
        for line in dict.fromkeys(lines):
            yield "  " + (
                line if isinstance(line, str) else f"{line.words}: {command_line(data, *line.command)}"
            )


def _games(numbers: list[int]) -> str:
    """
    >>> _games([7]), _games([1, 2, 3, 7])
    ('game 7', 'games 1 to 3, 7')
    """
    return f"game{'s' * (len(numbers) > 1)} {_runs(numbers, ' to ', ', ')}"


def _runs(numbers: Iterable[int], to: str, comma: str) -> str:
    runs = [
        [number for _, number in run]
        for _, run in groupby(enumerate(sorted(numbers)), lambda at: at[1] - at[0])
    ]
    return comma.join(f"{run[0]}{to}{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
