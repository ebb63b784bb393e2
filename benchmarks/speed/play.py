"""The real service, threads and all, played on bouncing switches; stock luma draws between the keys.

The games are five seeded ones of `classic`, with rematches, stored in RAM. A key's time includes debouncing,
saving, drawing and the bus. The refresh's bytes are counted apart, but a key that it delays counts in full.
After each key, luma's `ssd1306` draws four lines once.
"""

import random
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean, median

from benchmarks.speed import stock
from benchmarks.speed.bus import TimedBus
from benchmarks.speed.figure import Figure, percentile
from benchmarks.speed.games import SCORING, START, evening
from pig_box.core.panel.panel import Panel
from pig_box.host.config.load import Config
from pig_box.host.lock import hold
from pig_box.pi.appliance import Hardware, switch_on
from pig_box.pi.sampler import Sampler
from pig_box.sim.switches import Switches

_PAGE_ON_THE_BUS = 128 + 7
_PATIENCE_SECONDS = 10
_WIN_SECONDS = 1  # the box refuses a rematch until the win has been seen


@dataclass
class Press:
    key: str
    first_edge: float = field(default_factory=time.perf_counter)
    milliseconds: float = 0  # until the last byte of the answer
    sent: int = 0
    changed: int = 0


class Meter:
    """Stands between the service and its panel, and books each byte to a key or to the refresh."""

    def __init__(self, panel: Panel, bus: TimedBus, frame: bytes) -> None:
        self.presses: list[Press] = []
        self.refresh: list[int] = []
        self._bus, self._frame = bus, frame
        self._show, self._tick = panel.show, panel.tick
        panel.show, panel.tick = self.show, self.tick  # type: ignore[method-assign]

    def show(self, frame: bytes, light: str, now: int, brightness: str = "high") -> None:
        before = self._bus.sent
        self._show(frame, light, now, brightness)
        if self._bus.sent > before and light == "bright":
            press = self.presses[-1]
            press.milliseconds = press.milliseconds or (time.perf_counter() - press.first_edge) * 1000
            press.sent += self._bus.sent - before
            press.changed += sum(old != new for old, new in zip(self._frame, frame, strict=True))
            self._frame = frame

    def tick(self, now: int) -> None:
        before = self._bus.sent
        self._tick(now)
        if self._bus.sent > before:
            self.refresh.append(self._bus.sent - before)


def throw_times(directory: Path, games: int) -> list[float]:
    """Milliseconds from each throw's first edge to the last byte of its answer."""
    return _throws(_play(directory, games, lambda: None))


def _throws(meter: Meter) -> list[float]:
    return [press.milliseconds for press in meter.presses[len(START) :] if press.key.isdigit()]


def _play(directory: Path, games: int, between_keys: Callable[[], None]) -> Meter:
    chance = random.Random(2)
    bus, switches, hardware = TimedBus().install(), Switches(Config()), Hardware()
    hardware.factory = switches.factory
    with switch_on(hold(directory, "run"), Config(), hardware) as service:
        meter = Meter(service.loop.panel, bus, service.loop.box.frame())
        with service.in_background():
            for key in evening(games):
                time.sleep(_WIN_SECONDS if key == "roll" else 0)
                meter.presses.append(Press(key))
                _tap(switches, service.sampler, meter.presses[-1], chance)
                between_keys()
        if service.loop.box.status()["phase"] != "won":
            raise RuntimeError("a key was lost")
    return meter


def figures(ram: Path, games: int) -> list[Figure]:
    def draw_stock() -> None:
        began = time.perf_counter()
        stock.draw(stock_panel, len(stock_times) % 30)
        stock_times.append((time.perf_counter() - began) * 1000)

    stock_times: list[float] = []
    stock_bus = TimedBus()
    stock_panel = stock.open_panel(stock_bus)
    stock_bus.sent = 0
    meter = _play(ram / "play", games, draw_stock)
    presses, throws = meter.presses[len(START) :], _throws(meter)
    scoring = mean(press.sent for press in presses if press.key in SCORING)
    sent, changed = mean(press.sent for press in presses), mean(press.changed for press in presses)
    return [
        Figure(
            f"a throw, first edge to last byte, median of {len(throws)}",
            "ms",
            median(throws),
            median(stock_times),
            0.33,
        ),
        Figure(
            "  99th percentile, pig outs included",
            "ms",
            percentile(throws, 99),
            percentile(stock_times, 99),
            1,
        ),
        Figure(
            "on the bus for a throw that scores, mean",
            "bytes",
            scoring,
            stock_bus.sent / len(stock_times),
            0.25,
        ),
        Figure("on the bus for any key, against what changed, mean", "bytes", sent, changed, 1.6),
        Figure(
            "the refresh's longest step, against a page",
            "bytes",
            max(meter.refresh, default=0),
            _PAGE_ON_THE_BUS,
            1,
        ),
    ]


def _tap(switches: Switches, sampler: Sampler, press: Press, chance: random.Random) -> None:
    _bounce(switches, press.key, True, chance)
    while not press.milliseconds:
        time.sleep(0.02)
        if time.perf_counter() > press.first_edge + _PATIENCE_SECONDS:
            raise RuntimeError(f"the panel did not answer the key {press.key}")
    _bounce(switches, press.key, False, chance)
    while sampler.down():
        time.sleep(0.005)


def _bounce(switches: Switches, key: str, closed: bool, chance: random.Random) -> None:
    """Up to four breaks, within about 6 ms."""
    switches.set(key, closed)
    for _ in range(chance.randint(0, 4)):
        time.sleep(chance.uniform(0.0001, 0.001))
        switches.set(key, not closed)
        time.sleep(chance.uniform(0.0001, 0.0005))
        switches.set(key, closed)
