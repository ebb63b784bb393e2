"""Measures the scoreboard on loopback, and exits 1 if a figure misses its limit.

It stores games of four people out of 30, ten to an evening, and sets the coach to `always`. The scoreboard
runs unchanged. Each page reads the live page's stream, and draws nothing.

A move is timed from its key until the last page has the new board. A throw is timed as in benchmarks.speed:
in the real service, from a key's edge to the last byte on a timed bus. Both are timed again while a visitor
downloads the CSV over and over, which keeps a core busy. Memory is read after every kind of request.
"""

import argparse
import os
import platform
import random
import sys
import time
from contextlib import ExitStack, closing, nullcontext
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.scoreboard.visitors import PAGES, Pages, Scoreboard, downloading, fetch, watching
from benchmarks.speed.figure import HEADING, Figure
from benchmarks.speed.games import START, Player, one_game
from benchmarks.speed.play import throw_times
from pig_box.core.store.files import game_numbers
from pig_box.core.table.result import EVENING
from pig_box.core.table.sequence import SETUP
from pig_box.host.directory import Directory

_RAM = Path("/dev/shm")
_PARTS = ("moves", "memory", "throws")
_REACH_MS = 250
MOST_MB = 100
_GROWTH = 1.1
_FIRST_PAGE_SECONDS = 1
_GAMES_AN_EVENING = 10
_REGULARS = [f"Regular {number}" for number in range(30)]  # enough for the tallest picture of a league


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.scoreboard",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--only", choices=_PARTS, action="append", help="run this part; may be repeated")
    parser.add_argument("--games", type=int, default=2000, help="how many are stored (default: %(default)s)")
    args = parser.parse_args(arguments)
    if not _RAM.is_dir():
        parser.error(f"the benchmark needs Linux, for {_RAM} and /proc")
    games, moves, rounds = args.games, 100, 2
    print(f"Python {platform.python_version()} on {platform.machine()}, load {os.getloadavg()[0]:.1f}")
    print(HEADING)
    holds = True
    with TemporaryDirectory(dir=_RAM) as ram:
        data = Path(ram, "games")
        _store_games(data, games)
        parts = {
            "moves": lambda: _reach(data, moves),
            "memory": lambda: _memory(data, games),
            "throws": lambda: _throws(data, rounds),
        }
        for part in args.only or _PARTS:
            for figure in parts[part]():
                print(figure, flush=True)
                holds &= figure.holds
    return 0 if holds else 1


def _store_games(data: Path, games: int) -> None:
    player, chance = Player(data), random.Random(1)
    for game in range(games):
        if not game % _GAMES_AN_EVENING:
            player.box.writer.evenings.begin(EVENING)
        player.box.writer.seating.set_names([*chance.sample(_REGULARS, 4), "", "", "", ""])
        for key in *(["roll"] if game else START), *one_game(chance, game):
            player.press(key)
    if len(game_numbers(Directory(data))) != games:
        raise RuntimeError("a game was not stored")
    player.box.writer.change({"coach": "always"})  # so that each move costs the win chances too
    player.box.writer.catch_up()
    player.box.flush()


def _at_setup(data: Path) -> Player:
    player = Player(data)
    if player.box.reader.phase != SETUP:
        player.box.writer.leave()
    player.box.writer.seating.set_count(2)  # so that the first key changes the screen
    while player.box.busy:
        player.box.tick(player.now)
    player.box.flush()
    return Player(data)


def _reach(data: Path, moves: int) -> list[Figure]:
    figures = []
    with closing(Scoreboard(data)) as scoreboard:
        for name, others in (
            (f"a move to the last of {PAGES} pages", nullcontext()),
            ("  while the CSV is downloaded", downloading(scoreboard.port)),
        ):
            with others:
                times = _move_times(_at_setup(data), scoreboard.port, moves)
            figures.append(Figure(f"{name}, median of {len(times)}", "ms", median(times)))
            figures.append(Figure(f"{name}, slowest", "ms", max(times), _REACH_MS, 1))
    return figures


def _move_times(player: Player, port: int, moves: int) -> list[float]:
    chance, times = random.Random(1), []
    for key in START:
        player.press(key)
    with closing(Pages(port)) as pages:
        for key in islice((key for key in one_game(chance) if key != "next"), moves):
            time.sleep(chance.uniform(0, 0.05))  # so that moves fall anywhere between two of its looks
            began = time.perf_counter()
            player.press(key)
            pages.wait_for_a_board()
            times.append((time.perf_counter() - began) * 1000)
    return times


def _memory(data: Path, games: int) -> list[Figure]:
    pictures = [
        "/tonight.png",
        "/season.png",
        "/race/1.png",
        *(f"/games/{number}.png" for number in range(1, 11)),
    ]
    figures = []
    with closing(Scoreboard(data)) as scoreboard, watching(scoreboard.port):
        for path, name, limit in (
            ("/season", f"the first page, of a season of {games:,} games", _FIRST_PAGE_SECONDS),
            ("/tonight", "an evening's page", _FIRST_PAGE_SECONDS),
            ("/person/1", "a person's page", _FIRST_PAGE_SECONDS),
            (f"/games/{games}.png", "a game's chart", None),
            ("/games.csv", "the CSV of all games", None),
            ("/backup.zip", "the backup", None),
        ):
            began = scoreboard.cpu_seconds()
            fetch(scoreboard.port, path)
            figures.append(Figure(name, "CPU s", scoreboard.cpu_seconds() - began, limit, limit and 1))
        for path in "/", "/games", "/games/1", *pictures:
            fetch(scoreboard.port, path)
        peak = Figure(
            "peak resident memory, after every kind of request", "MB", scoreboard.peak_mb(), MOST_MB, 1
        )
    return [*figures, peak]


def _throws(data: Path, rounds: int) -> list[Figure]:
    """The three cases take turns, so that a drift of the machine falls on all of them."""
    alone: list[float] = []
    watched: list[float] = []
    busy: list[float] = []
    for times in [alone, watched, busy] * rounds:
        _at_setup(data)
        with ExitStack() as stack:
            if times is not alone:
                port = stack.enter_context(closing(Scoreboard(data))).port
                stack.enter_context(watching(port))
            if times is busy:
                stack.enter_context(downloading(port))
            times += throw_times(data, 1)
    name = f"the box's throw with {PAGES} pages, against none, median of {len(alone)}"
    return [
        Figure(name, "ms", median(watched), median(alone), _GROWTH),
        Figure("  while the CSV is downloaded", "ms", median(busy), median(alone), _GROWTH),
    ]


if __name__ == "__main__":
    sys.exit(main())
