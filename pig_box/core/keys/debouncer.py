"""Turns samples of the contacts into key events, and says when to sample next.

open -> closing   seen closed
closing -> down   seen closed again, over 1 ms later. With three keypad keys about: closed
                  without a break for longer than any bounce, as a scan can tear
closing -> open   seen open when any bounce would be over: it was a spike
down -> opening   seen open, after the bounce of closing
opening -> down   seen closed again
opening -> open   open without a break for longer than any bounce
"""

from .matrix import KEYPAD_BITS, KEYS, ambiguous

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_SPIKE_MS = 1
_BOUNCE_MS = 10
_STUCK_MS = 3000
_CLOSING_SCAN_MS = 1
_BACK_OFF = 3  # the next look at a contact that bounced open comes after this fraction of its age
_HELD_SCAN_MS = 5
_STUCK_SCAN_MS = 15  # the slowest that still catches a neighbour's 30 ms tap with 10 ms of bounce


class Debouncer:
    """Feed it a sample at start-up, at `wake_at`, and on an edge.

    While `scanning`, edges on the columns are the scan's own and need no sample.
    It calls `report(key, is_down, time)`. A key that is down in the first sample is stuck, and silent.
    Times are whole ticks. The finer they are, the sooner a press is told from a spike.
    """

    def __init__(self, report: "Callable[[str, bool, int], None]", ticks_per_ms: int = 1) -> None:
        self._ms = ticks_per_ms
        # A difference of n ticks proves only that more than n - 1 have passed.
        self._spike = _SPIKE_MS * ticks_per_ms + 1
        self._bounce = _BOUNCE_MS * ticks_per_ms + 1
        self.wake_at: int | None = None
        self.scanning = False
        self._report = report
        self._started = False
        self._closing: list[int] = []  # indexes of KEYS, in the order of their first closing
        self._closing_bits = 0
        self._down = 0
        self._opening = 0
        self._silent = 0
        self._since = [0] * len(KEYS)  # when the key became closing, or down
        self._steady_since = [0] * len(KEYS)  # when its present run of equal samples began
        self._trusted = 0  # closed in the last sample, and no ghost

    def down(self) -> list[str]:
        """The keys that are down now, stuck ones included."""
        return [KEYS[index] for index in range(len(KEYS)) if self._down >> index & 1]

    def feed(self, closed: int, began: int, ended: int) -> None:
        """Takes a sample, with the times before and after its reading: a board may be held up in between."""
        if not self._started:
            self._started = True
            self._down = self._silent = closed
            for index in range(len(KEYS)):
                self._since[index] = began - _STUCK_MS * self._ms
        if self._down:
            self._follow_down(closed, began, ended)
        self._follow_closing(closed, began, ended)
        self._plan(closed, ended)

    def _follow_down(self, closed: int, began: int, ended: int) -> None:
        self._opening &= ~closed
        lifted = self._down & ~closed
        for index in range(len(KEYS) if lifted else 0):
            bit = 1 << index
            if not lifted & bit or began - self._since[index] < self._bounce:
                continue
            if not self._opening & bit:
                self._opening |= bit
                self._steady_since[index] = ended
            elif began - self._steady_since[index] >= self._bounce:
                if not self._silent & bit:
                    self._report(KEYS[index], False, ended)
                self._down &= ~bit
                self._opening &= ~bit
                self._silent &= ~bit

    def _follow_closing(self, closed: int, began: int, ended: int) -> None:
        crowded = _at_least(3, (closed | self._down | self._closing_bits) & KEYPAD_BITS)
        trusted = closed & ~ambiguous(closed) if crowded else closed
        fresh = trusted & ~self._trusted & ~self._down
        self._trusted = trusted
        for index in range(len(KEYS) if fresh else 0):
            if fresh >> index & 1:
                self._steady_since[index] = ended
                if not self._closing_bits >> index & 1:
                    self._closing.append(index)
                    self._closing_bits |= 1 << index
                    self._since[index] = ended
        place = 0
        while place < len(self._closing):
            index = self._closing[place]
            bit = 1 << index
            if not trusted & bit:
                decided = began - self._since[index] >= self._bounce
            elif crowded and bit & KEYPAD_BITS:
                decided = began - self._steady_since[index] >= self._bounce
            else:
                decided = began - self._since[index] >= self._spike
            if not decided:
                place += 1
                continue
            self._closing.pop(place)
            self._closing_bits &= ~bit
            if trusted & bit:
                self._down |= bit
                self._since[index] = ended
                self._report(KEYS[index], True, ended)

    def _plan(self, closed: int, now: int) -> None:
        was_scanning = self.scanning
        held = (self._down | closed) & KEYPAD_BITS
        self.scanning = bool(held or self._closing_bits & KEYPAD_BITS)
        if self._closing and not closed:
            # A contact that bounced open is soon back, so look soon, and then ever less often. In all that
            # is no more looks than one each millisecond, so a stray second spike is no likelier to be seen.
            since = self._since[self._closing[0]]
            self.wake_at = min(now + (now - since) // _BACK_OFF + 1, since + self._bounce)
        elif self._closing or (was_scanning and not self.scanning):  # an edge may just have been ignored
            self.wake_at = now + _CLOSING_SCAN_MS * self._ms
        elif self._opening or _at_least(2, held) or self._unsettled(now):
            self.wake_at = now + _HELD_SCAN_MS * self._ms
        elif held:
            self.wake_at = now + _STUCK_SCAN_MS * self._ms
        else:
            self.wake_at = None  # a button hides no edge, however long it is down

    def _unsettled(self, now: int) -> bool:
        """Whether a keypad key is down but not yet stuck, or any key opened while its bounce was ignored."""
        for index in range(len(KEYS) if self._down else 0):
            bit = 1 << index
            if self._down & bit:
                age = now - self._since[index]
                if not self._trusted & bit or (bit & KEYPAD_BITS and age < _STUCK_MS * self._ms):
                    return True
        return False


def _at_least(count: int, bits: int) -> bool:
    for _ in range(count - 1):
        bits &= bits - 1
    return bits != 0
