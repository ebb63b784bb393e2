"""Measures the reports on few games and on ten times as many, and exits 1 if a figure misses its limit."""

import sys
from pathlib import Path

from benchmarks.reports.growth import Use, compare, measure
from benchmarks.reports.league import store_games

_COMMANDS = ("export --format json", "export --format csv", "history", "stats", "stats --season last")


def measure_all(folder: Path, games: int) -> dict[str, Use]:
    store_games(folder / "box", games)
    return {name: measure([*name.split(), "--data", str(folder / "box")]) for name in _COMMANDS}


if __name__ == "__main__":
    sys.exit(compare("benchmarks.reports", __doc__, measure_all))
