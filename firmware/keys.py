"""Debounces what the scanner saw, and knows how deeply the board may rest."""

from pig_box.core.keys.debouncer import Debouncer
from pig_box.core.keys.matrix import KEYPAD_BITS

from .scan_program import SCAN_MS
from .scanner import Scanner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .clock import Clock
    from .config import Config

_BOUNCE_MS = 12
_SETTLE_MS = 40  # longer than the debouncer takes over any change
_SHORTEST_NAP_MS = 5
_STUCK_MS = 3000
_STUCK_NAP_MS = 8  # with the scans between, short enough to catch a bouncing tap of 30 ms


class Keys:
    def __init__(self, config: "Config", clock: "Clock") -> None:
        self._clock = clock
        self._scanner = Scanner(config, clock)
        self._events: list[tuple[str, bool, int]] = []
        self._debouncer = Debouncer(lambda key, is_down, at: self._events.append((key, is_down, at)))
        self._closed = self._fed_at = self.changed_at = 0
        self._due = 0  # when the debouncer wants its next sample, or 0

    def held_at_start(self) -> list[str]:
        """Call it before anything else."""
        self._scanner.wait(0)
        self._debounce()
        return self._debouncer.down()

    def take(self) -> list[tuple[str, bool, int]]:
        """Each (key, is_down, time) since the last call."""
        self._debounce()
        events, self._events = self._events, []
        return events

    def wait(self, until: int) -> None:
        """Waits with the clocks running, for that time or for something to take."""
        while not self._events and self._scanner.read_until < until:
            self._scanner.wait(min(until, self._due) if self._due else until)
            self._debounce()

    def wait_out_bounce(self) -> None:
        """Lets a contact that has just closed become a press, before more work holds that up."""
        self._debounce()
        self.wait(self.changed_at + _BOUNCE_MS)

    def sleep(self, until: int) -> None:
        """Like `wait`, but stops the clocks whenever no press can be missed by that."""
        scanner = self._scanner
        while not self._events:
            left = until - self._clock.now()
            if left < _SHORTEST_NAP_MS:
                self.wait(until)
                return
            if self._due or scanner.read_until < scanner.woke_at + SCAN_MS:  # the first scan may be half old
                scanner.wait(self._due)
            elif not self._closed & KEYPAD_BITS:
                scanner.sleep(left)
            elif scanner.read_until < self.changed_at + _STUCK_MS:  # this key hides its neighbours' edges
                scanner.wait(min(until, self.changed_at + _STUCK_MS))
            else:
                scanner.sleep(min(left, _STUCK_NAP_MS))
            self._debounce()

    def close(self) -> None:
        self._scanner.close()

    def _debounce(self) -> None:
        """The debouncer hears of each change, and between them of the same contacts as often as it asks."""
        for closed, at in self._scanner.changes():
            while self._due and self._due <= at - SCAN_MS:
                self._feed(self._due)
            self._closed, self.changed_at = closed, max(at, self._fed_at)
            self._feed(self.changed_at)
        while self._due and self._due <= self._scanner.read_until:
            self._feed(self._due)

    def _feed(self, at: int) -> None:
        self._debouncer.feed(self._closed, at, at)
        wake_at, self._fed_at = self._debouncer.wake_at, at
        settled = at >= self.changed_at + _SETTLE_MS
        self._due = 0 if wake_at is None or settled else max(wake_at, at + SCAN_MS)
