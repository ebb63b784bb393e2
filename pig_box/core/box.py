"""The whole box without hardware: keys and the time go in, and frames come out.

These always hold:
- Save, then show: whatever a call changed is synced, or marked NOT SAVED, before the call returns.
- The picture changes only in `down`, `up`, `tick`, `notify`, `flush` and `test_keys`.
- Nothing needs doing before `wake_at`.
"""

from .platform import Platform
from .table.evenings import EVENING_PAUSE_MS
from .table.writer import Writer
from .ui.canvas import Canvas
from .ui.flow import Flow, earliest
from .ui.present.screen import present
from .ui.states import OFF

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    __all__ = ["Box", "Platform"]

DIM_MS = 2 * 60_000
DARK_MS = 10 * 60_000
RETRY_MS = 5000


class Box:
    """The one entrance for a board. Times are milliseconds that never wrap or run backwards.

    box = Box(platform, now)
    box.down("roll", now); box.up("roll", now + 80)
    panel.show(box.frame(), box.light, now)
    """

    def __init__(self, platform: Platform, now: int, pass_over: bool = False) -> None:
        """With `pass_over`, the newest game is left alone, as the box has failed to start with it."""
        self.writer = Writer(
            platform.storage, platform.random_id, platform.today, platform.regulars, pass_over
        )
        self.reader = self.writer.reader
        self.flow = Flow(self.writer, platform)
        self.light = "bright"
        self.saved = True
        self._has_piezo = platform.has_piezo
        self._noticed = 0  # how many of the reader's notices have been shown
        self._now = self._started_at = self._pressed_at = self._retry_at = now
        self._frame = b""
        self._stale = True
        self._save()

    @property
    def off(self) -> bool:
        """Whether the menu has asked for the power to go off."""
        return self.flow.states.top.name == OFF

    @property
    def save_error(self) -> str:
        return self.writer.error

    @property
    def notices(self) -> list[str]:
        """The faults that wait to be seen, by the names of their texts."""
        return self.flow.notices

    @property
    def language(self) -> str:
        return self.flow.words.say.language

    @property
    def brightness(self) -> str:
        """The setting. `light` says whether the panel is dimmed below it."""
        return str(self.reader.settings.brightness)

    @property
    def newest_game(self) -> int:
        """The highest number that a game has had."""
        return self.reader.sequence.newest

    @property
    def busy(self) -> bool:
        """Whether there is work for `tick` right now."""
        return self.flow.advisor.busy or self.writer.busy

    @property
    def wake_at(self) -> int | None:
        if self.off:
            return None
        if self.busy:
            return self._now
        fade = {"bright": self._pressed_at + DIM_MS, "dim": self._pressed_at + DARK_MS}.get(self.light)
        return earliest(fade, self.flow.wake_at, self._retry_at if self._is_waiting() else None)

    def down(self, key: str, now: int) -> None:
        if self.off:
            return
        self._pass_time(now)
        was_dark = self.light == "dark"
        if now - self._pressed_at >= EVENING_PAUSE_MS:
            self.writer.evenings.end()
            self.flow.end_evening()
        self.light, self._pressed_at = "bright", now
        if key == "#":  # no table is open after this key, so none is counted afresh while it is being read
            self.reader.league.try_again()
        if was_dark:
            self.flow.wake()
        else:
            self.flow.down(key, now)
        self._save()

    def up(self, key: str, now: int) -> None:
        self._pass_time(now)
        self.flow.up(key)

    def tick(self, now: int) -> None:
        """Does what has fallen due, and one short step of the coach's sums or the league's."""
        self._pass_time(now)
        if now >= self._retry_at and self._is_waiting():
            self._save()
        elif self.flow.advisor.busy:
            self._stale = self.flow.advisor.step() or self._stale
        elif self.writer.busy and self.writer.work():
            self._save()

    def notify(self, notice: str, detail: object = "") -> None:
        """Shows a fault of the platform's, by the name of its text, until a key is pressed."""
        if notice == "cannot_power_off" and self.off:
            self.flow.states.back()
        self.flow.notify(notice, self._now, detail)
        self._stale = True

    def test_keys(self, now: int) -> None:
        """Opens the key test, as the menu does."""
        self._pass_time(now)
        self.flow.test_keys(now)
        self._stale = True

    def frame(self) -> bytes:
        """The picture, in the panel's page order. It is the same object until it changes."""
        if self._stale:
            canvas = Canvas()
            present(canvas, self.flow, self.saved)
            frame = bytes(canvas.pixels)
            if frame != self._frame:
                self._frame = frame
            self._stale = False
        return self._frame

    def draw(self, canvas: Canvas) -> None:
        present(canvas, self.flow, self.saved)

    def text(self) -> list[str]:
        """The screen's words, line by line."""
        from .ui.transcript import Transcript

        transcript = Transcript()
        self.draw(transcript)
        return transcript.lines()

    def flush(self) -> bool:
        """Tries now to save whatever is not saved. Returns whether all is."""
        self._save()
        return self.saved

    def catch_up(self) -> None:
        """Before a stop: stores every result, also that of an unfinished game."""
        self.writer.catch_up()
        self._save()

    def make_room(self, writing: str = "") -> bool:
        """Gives up the oldest journal, but not the file being written. Returns whether it made room."""
        return self.writer.make_room(writing)

    def take_cue(self) -> str | None:
        """The tune that the last move asks for, once."""
        cue, self.flow.play.cue = self.flow.play.cue, None
        return cue if self._has_piezo and self.reader.settings.sound == "on" else None

    def status(self) -> "dict[str, Any]":
        from .table.status import status

        return status(self.reader)

    def _pass_time(self, now: int) -> None:
        self._now = now
        idle = now - self._pressed_at
        self.light = "bright" if idle < DIM_MS else "dim" if idle < DARK_MS else "dark"
        if self.flow.pass_time(now):
            self._save()

    def _is_waiting(self) -> bool:
        """For storage to work again, or for a clock to say how long the box was off."""
        return not self.saved or (self.writer.evenings.awaits_clock and self.light != "dark")

    def _save(self) -> None:
        if self.writer.evenings.follow_clock(self._now - self._started_at):
            self.flow.end_evening()
        self.saved = self.writer.flush()
        self._retry_at = self._now + RETRY_MS
        for text, file in self.reader.notices[self._noticed :]:
            self.flow.notify(text, self._now, file)
            self._noticed += 1
        self.flow.ask_advisor()
        self._stale = True
