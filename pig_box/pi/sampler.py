"""Samples the keys on a thread of its own, so that saving and drawing lose none."""

import logging
from collections.abc import Callable

from pig_box.core.keys.debouncer import Debouncer
from pig_box.core.keys.matrix import read_contacts
from pig_box.errors import Problem
from pig_box.pi.clock import Clock, microseconds
from pig_box.pi.lines import PinLines, pin_faults
from pig_box.pi.worker import Worker

log = logging.getLogger(__name__)
Report = Callable[[str, bool, int], None]  # the key, whether it went down, and when
_MS = 1000  # the sampler's own times are microseconds


class Sampler(Worker):
    def __init__(
        self,
        lines: PinLines,
        report: Report,
        clock: Clock = microseconds,
        on_failure: Callable[[Problem], None] = log.error,
    ) -> None:
        super().__init__()
        self._lines = lines
        self._clock = clock
        self._on_failure = on_failure
        self._debouncer = Debouncer(lambda key, is_down, at: report(key, is_down, at // _MS), _MS)
        self._closed = 0
        self._answer: Callable[[], None] | None = None
        with pin_faults():
            self._sample()
        self.stuck = self.down()
        lines.watch(self._button_edge, self._column_edge)  # last: an edge may come at once

    def down(self) -> list[str]:
        return self._debouncer.down()

    def check(self, answer: Callable[[], None]) -> None:
        """Calls back after the next sample, if edges can still be heard too."""
        self._answer = answer
        self.poke()

    def step(self) -> float | None:
        rest_until = self._sampled_at + _MS  # chatter on a wire must not take the whole processor
        rest_until = min(rest_until, self._debouncer.wake_at or rest_until)
        if self._clock() <= rest_until:
            return (rest_until + 1) / _MS
        self._sample()
        if (answer := self._answer) and self._lines.edge_threads_live():
            self._answer = None
            answer()
        wake_at = self._debouncer.wake_at
        return None if wake_at is None else wake_at / _MS

    def run(self) -> None:
        try:
            with pin_faults():
                super().run()
        except Problem as problem:
            self._on_failure(problem)

    def _sample(self) -> None:
        began = self._clock()
        self._closed = read_contacts(self._lines, self._closed)
        self._sampled_at = self._clock()
        self._debouncer.feed(self._closed, began, self._sampled_at)

    def _button_edge(self, _ticks: float, _state: int) -> None:
        self.poke()

    def _column_edge(self, _ticks: float, _state: int) -> None:
        if not self._debouncer.scanning:
            self.poke()

    def __exit__(self, *exception: object) -> None:
        super().__exit__(*exception)
        self._lines.watch(None, None)
