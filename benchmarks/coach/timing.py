"""Times the coach on a real Box against drawing frames, on CPython and on MicroPython.

python -m benchmarks.coach.timing

Each frame and each step counts with the least of its repeated times, which leaves out other programs and the
garbage collector. Exits 1 if a step is too long.
"""

import shutil
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory, mkdtemp

import mpy_cross

from benchmarks.coach import PIG_RULES
from pig_box.core.game.moves import BANK, FIX, THROW, Move
from pig_box.host.directory import Directory
from pig_box.host.platform import host_writer

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
MOST_FRAMES_A_STEP = 5
REPEATS = 7
TARGETS = (73, 100, 200, 997)  # on an odds table's knots and between them
PLAYERS = (1, 2, 3, 4, 8)
LONG_GAMES = (("classic", 100, 2), ("classic", 999, 2), ("pigs", 500, 8))


@dataclass(frozen=True)
class Timing:
    """In microseconds and bytes."""

    game: str
    frame: float
    steps: list[float]
    heap: float | None

    @property
    def frames_a_step(self) -> float:
        return max(self.steps) / self.frame


def stored(scratch: str, rules: str, target: int, players: int, to_the_win: bool) -> tuple[str, str]:
    """A description and a data directory: of a whole game, or of one with nearly all the way to go."""
    data = mkdtemp(dir=scratch)
    writer = host_writer(Directory(Path(data)))
    writer.change({"rules": rules, "target": target})
    writer.seating.set_count(players)
    writer.start()
    game, dice = writer.reader.game, Random(1)
    position = game.position
    for seat in range(0 if to_the_win else players):
        writer.play(Move(FIX, seat, 1))  # a score between knots takes the most rows
    while to_the_win and position.winner is None:
        banks = position.round >= 20 or position.bank_wins()
        throw = game.rules.throw_at(dice.randrange(game.rules.total))
        writer.play(Move(BANK, position.mover) if banks else Move(THROW, position.mover, throw))
    writer.flush()
    return f"`{rules}` to {target}, {players} playing" + f", {game.played:,} moves" * to_the_win, data


def compiled(root: Path) -> Path:
    """The core as bytecode, as a Pico runs it, with the odds tables."""
    shutil.copytree(ROOT / "pig_box/tables", root / "pig_box/tables")
    for source in (ROOT / "pig_box/core").rglob("*.py"):
        out = root / source.relative_to(ROOT).with_suffix(".mpy")
        out.parent.mkdir(parents=True, exist_ok=True)
        if mpy_cross.run("-s", source.name, "-o", str(out), str(source)).wait():
            sys.exit(f"Cannot compile {source}.")
    return root


def probe(interpreter: list[str], root: Path, game: str, data: str) -> Timing:
    command = [*interpreter, str(HERE / "probe.py"), str(root), data, str(REPEATS)]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode:
        sys.exit(f"{game} failed on {interpreter[0]}:\n{result.stdout[-500:]}{result.stderr}")
    found = defaultdict(list)
    for kind, value in map(str.split, result.stdout.splitlines()):
        found[kind].append(float(value))
    count = len(found["step"]) // REPEATS
    steps = [min(found["step"][step::count]) for step in range(count)]
    return Timing(game, min(found["frame"]), steps, max(found["heap"], default=None))


def show(what: str, timing: Timing) -> None:
    cells = [what, timing.game, f"{sum(timing.steps) / 1000:.2f}", f"{len(timing.steps):,}"]
    cells += [f"{max(timing.steps) / 1000:.3f}", f"{timing.frame / 1000:.3f}", f"{timing.frames_a_step:.1f}"]
    print("|", " | ".join([*cells, f"{timing.heap / 1000:.1f}" if timing.heap else ""]), "|", flush=True)


def main() -> None:
    micropython = shutil.which("micropython") or sys.exit("This needs `micropython` on the PATH.")
    timings = []
    with TemporaryDirectory() as scratch:
        positions = [stored(scratch, *case, False) for case in product(PIG_RULES, TARGETS, PLAYERS)]
        games = [stored(scratch, *case, True) for case in LONG_GAMES]
        for name, interpreter, root in (
            ("CPython", [sys.executable], ROOT),
            ("MicroPython", [micropython, "-X", "heapsize=1M"], compiled(Path(scratch, "compiled"))),
        ):
            print(
                f"\n| {name} | game | ms | steps | longest step, ms | frame, ms | frames a step | heap, kB |"
            )
            print("|---" * 8 + "|")
            queries = [probe(interpreter, root, *position) for position in positions]
            show("usual query", next(one for one in queries if one.game == "`classic` to 100, 2 playing"))
            show("longest query", max(queries, key=lambda one: sum(one.steps)))
            show("worst step", max(queries, key=lambda one: one.frames_a_step))
            reviews = [probe(interpreter, root, *game) for game in games]
            for review in reviews:
                show("review", review)
            timings += queries + reviews
    if max(timing.frames_a_step for timing in timings) > MOST_FRAMES_A_STEP:
        sys.exit(f"A step costs more than {MOST_FRAMES_A_STEP} frames.")


if __name__ == "__main__":
    main()
