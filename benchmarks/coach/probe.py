"""Times a real Box on a stored game, on CPython or MicroPython. timing.py runs it.

It prints a line for each measurement: its kind, and microseconds or bytes.
"""

import gc
import os
import sys
import time

ROOT, DATA, REPEATS = sys.argv[1:]
sys.path[0] = ROOT

from pig_box.core.box import Box, Platform  # noqa: E402

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

ON_MICROPYTHON = sys.implementation.name == "micropython"
# Every box is kept. One that the collector freed late would hide the coach's share of the heap.
BOXES: "list[Box]" = []


class Files:
    """Serves as the odds tables, and as a storage to which nothing needs writing."""

    def __init__(self, directory: str) -> None:
        self.directory = directory

    def names(self) -> list[str]:
        return os.listdir(self.directory)

    def size(self, name: str) -> int | None:
        return os.stat(self.directory + "/" + name)[6] if name in self.names() else None

    def read(self, name: str, offset: int, size: int) -> bytes:
        with open(self.directory + "/" + name, "rb") as file:
            file.seek(offset)
            return file.read(size)

    def clock(self) -> None:
        return None

    def _ignore(self, *_: object, **__: object) -> None:
        pass

    write = sync = rename = remove = sync_directory = _ignore


def microseconds() -> float:
    return time.ticks_us() if ON_MICROPYTHON else time.perf_counter_ns() / 1000  # type: ignore[attr-defined]


def heap_in_use() -> int:
    gc.collect()
    return int(gc.mem_alloc())  # type: ignore[attr-defined]


def timed(kind: str, action: "Callable[..., object]", *arguments: int) -> None:
    start = microseconds()
    action(*arguments)
    print(kind, microseconds() - start)


def tap(box: Box, key: str) -> None:
    box.down(key, 0)
    box.up(key, 0)


def new_box() -> Box:
    gc.collect()
    box = Box(Platform(Files(DATA), Files(ROOT + "/pig_box/tables"), lambda limit: 0, lambda: None), 0)
    BOXES.append(box)
    while box.busy:  # the league's idle work is not the coach's
        box.tick(0)
    return box


def measure_time() -> None:
    box = new_box()
    box.frame()
    tap(box, "B")
    tap(box, "*")  # closes the view, so the game's own screen has to be drawn afresh
    timed("frame", box.frame)
    tap(box, "B")
    while box.busy:
        timed("step", box.tick, 0)


def measure_heap() -> None:
    box = new_box()
    tap(box, "B")
    box.frame()
    before = most = heap_in_use()
    while box.busy:
        box.tick(0)
        most = max(most, heap_in_use())
    print("heap", most - before)


for _ in range(int(REPEATS)):
    measure_time()
if ON_MICROPYTHON:
    measure_heap()
