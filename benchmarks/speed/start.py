"""From the start of a process to its first frame, and its memory once it waits for a key.

Each figure is a median of runs in alternation, on mock pins and with warm caches. The service reads the
shipped config, and resumes a nearly finished game that follows many games to 10. The stock script opens three
buttons and the panel, and draws once.
"""

import os
import random
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from benchmarks.speed.figure import Figure
from benchmarks.speed.games import Player, evening, one_game


def resident_mb(process: int) -> float:
    pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def figures(ram: Path, games: int, runs: int) -> list[Figure]:
    _store_games(ram / "stored", games)
    config = ram / "pig-box.toml"
    config.write_bytes((Path(__file__).parents[2] / "systemd/pig-box.toml").read_bytes())
    ours = ["benchmarks.speed.ours", "run", "--config", str(config), "--data"]
    commands = (["benchmarks.speed.stock"], [*ours, str(ram / "new")], [*ours, str(ram / "stored")])
    rounds = [[_start(command) for command in commands] for _ in range(runs + 1)][1:]  # one fills the caches
    stock, new, stored = (median(each[side][0] for each in rounds) for side in range(3))
    stock_mb, _, stored_mb = (median(each[side][1] for each in rounds) for side in range(3))
    return [
        Figure(f"start-up with {games:,} games stored, against a new box", "ms", stored, new, 1.15),
        Figure("start to first frame, against the stock script", "ms", stored, stock, 1.3),
        Figure("resident memory, against the stock script", "MB", stored_mb, stock_mb, 1.3),
    ]


def _store_games(path: Path, games: int) -> None:
    """Short games, and then a usual one that lacks only its last bank."""
    player = Player(path, target=10)
    for key in evening(games - 1, target=10):
        player.press(key)
    player.box.writer.change({"target": 100})
    for key in ["roll", *one_game(random.Random(3), games - 1)][:-1]:
        player.press(key)
    if len(list(path.glob("game-*"))) != games:
        raise RuntimeError("a game was not stored")


def _start(command: list[str]) -> tuple[float, float]:
    environment = {**os.environ, "GPIOZERO_PIN_FACTORY": "mock"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    began, pipe = time.monotonic(), subprocess.PIPE
    with subprocess.Popen(
        [sys.executable, "-m", *command], env=environment, stdin=pipe, stdout=pipe, stderr=pipe, text=True
    ) as process:
        assert process.stdout
        if not (lit := process.stdout.readline()):
            raise RuntimeError(process.communicate()[1])
        time.sleep(0.1)
        memory = resident_mb(process.pid)
        process.kill()
    return (float(lit) - began) * 1000, memory
