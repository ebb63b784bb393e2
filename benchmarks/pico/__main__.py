# mypy: allow-untyped-calls
"""`python -m benchmarks.pico [--only uf2|mpy]` prints the figures of README.md."""

import argparse
import io
import random
import tempfile
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from statistics import median, quantiles

from pig_box.cli import firmware
from pig_box.core import wiring
from pig_box.host.config.load import Config
from pig_box.pico.config import CONFIG, config_line
from pig_box.pico.losses import in_memory
from tests.pico.emulated import EmulatedPico, prepare
from tests.pico.games import NAMES, four_players, long_game, without_old_journals
from tests.pico.pi import moves
from tests.pico.script import Run, Script
from tests.table import Table

ASLEEP_MS = 10_000  # from then on the box sleeps between presses, as it does at a table
MENU = "# 6 7 2 roll # 6 7 1 roll # 3 1 5 roll * # 6 4 1 * * * * # 0 2 * * * # 8 1 2 * * * * A * C * D *"
CROWD = f"4 5 B+ * {MENU} # 6 7 2 roll {'6 ' * 17} bank"
REGULARS = tuple(NAMES[:4])
FIRST_LINE_UP = "# 8 1 2 3 4 roll"


def whole_game(files: dict[str, bytes]) -> list[str]:
    """The keys after FIRST_LINE_UP, with fair dice. Everyone banks at 20."""
    table, dice, keys = Table(in_memory(files), regulars=REGULARS).press(FIRST_LINE_UP), random.Random(1), []
    while table.status["phase"] != "won":
        keys.append("bank" if table.status["round"] >= 20 else dice.choice("123456"))
        table.press(keys[-1])
    return keys


class Bench:
    def __init__(self, new_board: Callable[[], EmulatedPico], start_ms: int, results: int) -> None:
        self._new_board = new_board
        self._start_ms = start_ms
        self._results = results
        self.runs: list[Run] = []

    def run(self, files: dict[str, bytes], script: Script) -> tuple[Run, EmulatedPico]:
        board = self._new_board()
        self.runs.append((board.put(files) if files else board).run(script))
        return self.runs[-1], board

    def play(self, board: EmulatedPico, files: dict[str, bytes]) -> list[tuple[str, float]]:
        """A line-up, a whole game with the menu in it, and a rematch."""
        keys = whole_game(files)
        script = Script(bounce=random.Random(1)).wait(self._start_ms + ASLEEP_MS)
        script.press(FIRST_LINE_UP, *keys[:40], MENU, *keys[40:], "roll 4")
        self.runs.append(board.run(script))
        latencies: list[tuple[str, float]] = self.runs[-1].latencies(script)
        return latencies

    def full_flash(self) -> tuple[EmulatedPico, dict[str, bytes]]:
        """Its results, and as many journals as leave the box its reserve."""
        files, board = four_players(self._results), self._new_board()
        board.put(without_old_journals(files, 2))
        kept = without_old_journals(files, board.free_blocks() - 30)
        return board.put(kept), kept

    def report(self) -> float:
        """Returns the median throw."""
        config = Config(wiring.PICO)
        config.regulars = REGULARS
        fresh = self.play(self._new_board().put({CONFIG: config_line(config)}, "/"), {})
        throw = median(time for key, time in fresh[7:] if key in "123456")
        print(f"  a throw, median: {throw:.1f} ms; the first line-up: {fresh[6][1]:.0f} ms")
        for title, latencies in (("a new flash", fresh), ("a full flash", self.play(*self.full_flash()))):
            times = [time for _, time in latencies]
            print(f"  any key on {title}, 95th percentile: {quantiles(times, n=20)[-1]:.0f} ms", end="")
            print(f" (the slowest of {len(times)}: {max(times):.0f} ms)", flush=True)
        for title, files in (("a new box", {}), ("300 moves", long_game(300))):
            run, _ = self.run(files, Script().wait(self._start_ms))
            print(f"  first frame, {title}: {run.first_frame_at:.0f} ms")
        script = Script(bounce=random.Random(1)).wait(self._start_ms).press("1 roll").wait(ASLEEP_MS)
        for key in "23456" * 16:
            script.tap(key, 30).wait(120)
        _, board = self.run({}, script.wait(3000).stop())
        print(f"  quick taps lost: {80 - len(moves(board.games()))} of 80")
        self.run(long_game(300), Script().wait(self._start_ms).press(CROWD, "B+ B next+ roll").wait(8000))
        heap = min(free for run in self.runs for free in run.values("heap"))
        print(f"  free heap at worst: {heap // 1000} kB", flush=True)
        _, size, free = min((run.reports("stack")[-1] for run in self.runs), key=lambda report: report[2])
        print(f"  free stack at worst: {free} of {size} bytes, {free / size:.0%}", flush=True)
        return float(throw)


def stock_script(board: EmulatedPico) -> float:
    """The median, with a file as long as a journal in the middle of a game."""
    source = Path(__file__).with_name("stock_script.txt").read_bytes()
    script = Script().wait(300)
    for _ in range(15):
        script.tap("roll", 30).wait(150)
    run = board.put({"main.py": source, "game.txt": bytes(1500)}, "/").run(script)
    ends = [time for time, transfer in run.transfers if len(transfer) > 1000]
    return float(median(end - began for end, (_, began) in zip(ends, script.taps, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.pico")
    parser.add_argument("--only", choices=("uf2", "mpy"))
    only = parser.parse_args().only
    with tempfile.TemporaryDirectory() as scratch:
        place, stock = Path(scratch), prepare("stock")
        baseline = stock_script(EmulatedPico(place).flash(stock))
        print(f"The stock script: {baseline:.0f} ms")
        if only != "mpy":
            uf2 = prepare("box")
            print(f"The UF2, {uf2.size} bytes:")
            throw = Bench(lambda: EmulatedPico(place).flash(uf2), 1000, 2000).report()
            print(f"  a throw takes {throw / baseline:.2f} of the stock script's time")
        if only != "uf2":
            with redirect_stdout(io.StringIO()):
                firmware.main(argparse.Namespace(out=place / "out", config=None))
            print("The .mpy files:")
            results = 500  # the stand-in has half a Pico 2's flash, and the program takes part of that
            bench = Bench(lambda: EmulatedPico(place).flash(stock).install(place / "out"), 11_000, results)
            throw = bench.report()
            print(f"  a throw takes {throw / baseline:.2f} of the stock script's time")


if __name__ == "__main__":
    main()
