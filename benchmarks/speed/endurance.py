"""The service's memory over many games, in a process of its own. Keys go straight to the loop's queue."""

import os
import subprocess
import sys
from itertools import islice
from pathlib import Path

from benchmarks.speed.figure import Figure
from benchmarks.speed.games import evening
from benchmarks.speed.start import resident_mb
from pig_box.core.box import Box
from pig_box.core.loop import Loop
from pig_box.core.panel.panel import Panel
from pig_box.host.lock import hold
from pig_box.host.platform import host_platform
from pig_box.pi.board import PiBoard
from pig_box.pi.bus import LumaBus
from pig_box.sim.display_emulator import DisplayEmulator
from pig_box.sim.smbus import VirtualSMBus

_NOISE = 1.005  # what "no growth" allows


def figures(ram: Path, keys: int) -> list[Figure]:
    data = ram / "endurance"
    command = [sys.executable, "-m", __name__, str(data), str(keys)]
    early, late = map(float, subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout.split())
    games = len(list(data.glob("game-*")))
    return [
        Figure(f"memory after {keys:,} keys in {games} games, against a tenth", "MB", late, early, _NOISE)
    ]


def _play(data: Path, keys: int) -> None:
    now = 0
    with hold(data, "run") as directory:
        box, panel = Box(host_platform(directory), now), Panel(LumaBus(smbus=VirtualSMBus(DisplayEmulator())))
        board = PiBoard(None, lambda wanted: False, lambda: now)
        loop = Loop(board, box, panel)
        for count, key in enumerate(islice(evening(keys), keys), 1):
            for is_down in (True, False):
                now += 500
                board.report(key, is_down, now)
                loop.step()
            loop.step()
            if count in (keys // 10, keys):
                print(resident_mb(os.getpid()))


if __name__ == "__main__":
    _play(Path(sys.argv[1]), int(sys.argv[2]))
