"""The Pico, as the core's loop sees it."""

import gc

from pig_box.core.loop import Board

from .watchdog import LONGEST_NAP_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .clock import Clock
    from .keys import Keys
    from .outputs import Outputs
    from .upkeep import Upkeep
    from .watchdog import Watchdog

_USB_MS = 10_000  # lightsleep stops USB unless a computer has already taken it up: give one the time
_PAUSE_MS = 150  # so long after a key, the next one is not about to follow


class Pico(Board):
    sleeps_when_off = True

    def __init__(
        self, clock: "Clock", keys: "Keys", outputs: "Outputs", watchdog: "Watchdog", upkeep: "Upkeep"
    ) -> None:
        self.held_at_start = keys.held_at_start()
        self._clock = clock
        self._keys = keys
        self._outputs = outputs
        self._watchdog = watchdog
        self._upkeep = upkeep
        self._chores: Iterator[None] | None = None
        self._off = False

    def now(self) -> int:
        return self._clock.now()

    def take_keys(self) -> list[tuple[str, bool, int]]:
        keys = self._keys.take()
        if keys:
            self.tidy()  # the loop asks for that only once the box's own work is done, which can take long
        return keys

    def play(self, cue: str) -> None:
        self._outputs.follow(cue, self._clock.now())

    def tend(self, now: int) -> int | None:
        self._watchdog.feed()
        if self._off:
            return None
        self._outputs.follow(None, now)
        return self._outputs.wake_at

    def power_off(self, wanted: bool) -> bool:
        self._off = True
        self._outputs.close()
        return True

    def tidy(self) -> bool:
        self._chores = self._tidying()
        return True

    def sleep(self, until: int | None) -> None:
        now, keys = self._clock.now(), self._keys
        until = now + LONGEST_NAP_MS if until is None else min(until, now + LONGEST_NAP_MS)
        if self._outputs.sounding:  # a chore would draw a note out, and a sleep would stop it
            if now < until:
                keys.wait(until)
        elif self._chores is not None and now >= keys.changed_at + _PAUSE_MS:
            self._do_a_chore(self._chores)
            keys.wait_out_bounce()
        elif until <= now:
            keys.wait_out_bounce()
        elif self._chores is not None:
            keys.wait(min(until, keys.changed_at + _PAUSE_MS))
        elif now < _USB_MS:
            keys.wait(min(until, _USB_MS))
        else:
            keys.sleep(until)

    def _do_a_chore(self, chores: "Iterator[None]") -> None:
        try:
            next(chores)
        except StopIteration:
            self._chores = None

    def _tidying(self) -> "Iterator[None]":
        yield from self._upkeep.steps()
        gc.collect()  # now, so that the heap does not fill up within a press
