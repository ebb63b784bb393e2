"""Measures backup, restore and import on few games and on ten times as many. Exits 1 on a missed limit."""

import sys
from pathlib import Path

from benchmarks.reports.growth import Use, compare, measure
from benchmarks.reports.league import store_games

_RUNS = {  # by name: the arguments, and the data directory
    "backup": ("backup backup.zip", "box"),
    "restore": ("restore backup.zip", "restored"),
    "import, all new": ("import backup.zip", "new"),
    "import, all known": ("import backup.zip", "new"),
    "import, 10 new": ("import guest", "box"),
}


def measure_all(folder: Path, games: int) -> dict[str, Use]:
    store_games(folder / "box", games)
    store_games(folder / "guest", 10, seed=1)
    return {
        name: measure([command, str(folder / file), "--data", str(folder / data)])
        for name, (arguments, data) in _RUNS.items()
        for command, file in [arguments.split()]
    }


if __name__ == "__main__":
    sys.exit(compare("benchmarks.reports.backups", __doc__, measure_all))
