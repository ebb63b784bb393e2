"""The core's own times: in a long game, on a real disk, and under MicroPython.

The disk's part saves, syncs and draws the same throws in a real directory and in RAM. MicroPython's Unix port
runs the core and the panel's logic, from a key to the last changed span.
"""

import json
import random
import shutil
import subprocess
import time
from collections.abc import Iterable
from pathlib import Path
from statistics import median

from benchmarks.speed.figure import Figure, percentile
from benchmarks.speed.games import START, Player, evening, one_game

_USUAL_KEYS = 150
_NOISE = 1.1  # what "no slower" allows between two medians
_ROOT = Path(__file__).parents[2]


def long_game(ram: Path, runs: int) -> list[Figure]:
    """Both games play the same last turns, and take them back, in alternation."""
    keys = list(one_game(random.Random(4), target=999))
    turn_ends = [place + 1 for place, key in enumerate(keys) if key == "next"]
    usual_end = next(end for end in turn_ends if end >= _USUAL_KEYS)
    long_end = next(end for end in turn_ends if end >= 10 * usual_end)
    paths = (ram / "usual", ram / "long")
    players = [Player(path, target=999) for path in paths]
    for player, end in zip(players, (usual_end, long_end), strict=True):
        for key in [*START, *keys[:end]]:
            player.press(key)
    resumes = [[_resume(path) for path in paths] for _ in range(5 * runs)]
    moves, undos = [], []
    for _ in range(5 * runs):
        for key in "3", "5", "bank", "next", "4", "1", "next":
            times = [_press(player, key) for player in players]
            moves += [times] if key != "next" else []
        undos += [[_press(player, "*") for player in players] for _ in range(5)]
    return [
        Figure(
            f"{name} in a game ten times as long",
            "ms",
            median(long for _, long in rows),
            median(usual for usual, _ in rows),
            limit,
        )
        for name, rows, limit in (
            ("a move", moves, _NOISE),
            ("an undo", undos, _NOISE),
            ("a resume", resumes, 10),
        )
    ]


def real_disk(ram: Path, disk: Path, games: int) -> list[Figure]:
    players = (Player(ram / "sync"), Player(disk / "sync"))
    presses = ((key, [_press(player, key) for player in players]) for key in evening(games))
    in_ram, on_disk = zip(*(times for key, times in presses if key.isdigit()), strict=True)
    return [
        Figure(
            "saving and drawing a throw on disk, against RAM, median", "ms", median(on_disk), median(in_ram)
        ),
        Figure("  99th percentile", "ms", percentile(on_disk, 99), percentile(in_ram, 99)),
    ]


def micropython(keys: Iterable[str]) -> list[Figure]:
    program = shutil.which("micropython")
    if program is None:
        print("micropython is not installed, so its figures are left out")
        return []
    script = "import benchmarks.speed.on_micropython"
    result = subprocess.run(
        [program, "-c", script],
        input=" ".join(keys),
        cwd=_ROOT,
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    times = [microseconds / 1000 for microseconds in json.loads(result.stdout)]
    return [
        Figure("a key under MicroPython, bus and flash left out, median", "ms", median(times)),
        Figure("  99th percentile", "ms", percentile(times, 99)),
    ]


def _press(player: Player, key: str) -> float:
    began = time.perf_counter()
    player.press(key)
    player.box.frame()
    return (time.perf_counter() - began) * 1000


def _resume(path: Path) -> float:
    began = time.perf_counter()
    Player(path).box.frame()
    return (time.perf_counter() - began) * 1000
