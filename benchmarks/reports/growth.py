"""Sets whole commands on few games against the same on ten times as many.

A figure is the CPU time and peak resident memory of one process, as `wait4` reports them.
"""

import argparse
import os
import platform
import subprocess
import sys
from collections.abc import Callable
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

_SCALE = 10
_MOST_GROWTH = 1.3 * _SCALE  # of the CPU time; above that it is not linear
_MOST_MEGABYTES = 100
_MOST_SECONDS = {"stats --season last": 1}  # on the fewer games
_RAM = Path("/dev/shm")


class Use(NamedTuple):
    seconds: float
    megabytes: float


def measure(arguments: list[str]) -> Use:
    command = [sys.executable, "-m", "pig_box", *arguments]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, use = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"pig-box {' '.join(arguments)} failed")
    return Use(use.ru_utime + use.ru_stime, use.ru_maxrss * 1024 / 1e6)


def compare(module: str, description: str | None, measure_all: Callable[[Path, int], dict[str, Use]]) -> int:
    """A benchmark's whole command, with its exit status. `measure_all` gets an empty folder and the games."""
    parser = argparse.ArgumentParser(prog=f"python -m {module}", description=description)
    parser.add_argument("--games", type=int, default=2000, help="the fewer games (default: %(default)s)")
    games = parser.parse_args().games
    if games < 1:
        parser.error("--games must be at least 1")
    if not _RAM.is_dir():
        parser.error(f"the benchmark needs Linux, for {_RAM}")
    print(f"Python {platform.python_version()} on {platform.machine()}, load {os.getloadavg()[0]:.1f}")
    print(f"{'':<22}{f'{games:,} games':>20}{f'{games * _SCALE:,} games':>20}{'growth':>8}", flush=True)
    uses = []
    for count in games, games * _SCALE:
        with TemporaryDirectory(dir=_RAM) as folder:
            uses.append(measure_all(Path(folder), count))
    few, many = uses
    holds = [_report(name, few[name], many[name]) for name in few]
    return 0 if all(holds) else 1


def _report(name: str, few: Use, many: Use) -> bool:
    """Prints a row, and says whether its figures hold."""
    growth = many.seconds / few.seconds
    holds = growth <= _MOST_GROWTH and max(few.megabytes, many.megabytes) < _MOST_MEGABYTES
    holds = holds and few.seconds < _MOST_SECONDS.get(name, inf)
    figures = "".join(f"{use.seconds:>11.1f} s{use.megabytes:>4.0f} MB" for use in (few, many))
    print(f"{name:<22}{figures}{growth:>8.1f}  {'holds' if holds else 'MISSED'}")
    return holds
