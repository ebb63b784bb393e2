"""What is done to a simulated Pico, and what is seen of it. Both kinds of board speak this."""

from pig_box.core import wiring
from pig_box.host.config.load import Config
from pig_box.sim.display_emulator import DisplayEmulator

GROUND = 30
GAP_MS = 700  # between presses; no multiple of it is near one of the box's own deadlines
HOLD_MS = 1200


def presses(phrases):
    """Each key, how long it is down, and the time until the next.

    "roll/120" is down for 120 ms, "hold:next" is held, and "B+" leaves the box time for its sums.
    """
    for word in " ".join(phrases).split():
        key, _, length = word.removeprefix("hold:").removesuffix("+").partition("/")
        held = word.startswith("hold:")
        yield (
            key,
            int(length or (HOLD_MS if held else 80)),
            GAP_MS * (9 if word[-1] == "+" else 3 if held else 1),
        )


class Script:
    """What happens to the board, in milliseconds after power-on."""

    def __init__(self, config=None, bounce=None):
        """With a `random.Random` for `bounce`, every tap bounces for up to 10 ms at both ends."""
        config = config or Config(wiring.PICO)
        self.now = 0
        self.steps = []
        self.taps = []  # each key, and the time of its first edge
        self._bounce = bounce
        self._ends = {key: (pin, GROUND) for key, pin in zip(wiring.BUTTONS, config.buttons)}
        for keys, row in zip(wiring.KEYPAD, config.rows):
            self._ends |= {key: (row, column) for key, column in zip(keys, config.columns)}

    def do(self, *words, after=0):
        self.steps.append((round((self.now + after) * 1000), *words))
        return self

    def wait(self, milliseconds):
        self.now += milliseconds
        return self

    def look(self):
        return self.do("look")

    def contact(self, key, closed, after=0):
        return self.do("close" if closed else "open", *self._ends[key], after=after)

    def tap(self, key, length=80, after=0):
        self.taps.append((key, self.now + after))
        for start, closed in ((after, True), (after + length, False)):
            self.contact(key, closed, start)
            if self._bounce:
                moments = sorted(self._bounce.sample(range(1, 1000), 2 * self._bounce.randrange(6)))
                for count, moment in enumerate(moments):
                    self.contact(key, closed == bool(count % 2), start + moment / 100)
        return self

    def press(self, *keys):
        """Looks at the panel after each key."""
        self.now = max(self.now, GAP_MS)
        for key, length, gap in presses(keys):
            self.tap(key, length).wait(gap).do("look", after=-1)
        return self

    def type(self, text):
        """Into the emulated board's USB port, which must have been plugged in at the start."""
        return self.do("type", text.encode().hex())

    def stop(self):
        """With Ctrl-C, as mpremote does before it copies."""
        self.steps.insert(0, (0, "usb"))
        return self.type("\x03").wait(1500)

    def text(self):
        steps = sorted(self.steps, key=lambda step: step[0])
        steps.append((max([round(self.now * 1000)] + [step[0] for step in steps]) + 1, "end"))
        return "".join(" ".join(map(str, step)) + "\n" for step in steps)


class Run:
    """What was seen between power-on and the cut."""

    def __init__(self, output, driver):
        self.glass = DisplayEmulator(driver)
        self.snapshots = []  # the picture at each look
        self.frames = []  # every picture that was drawn
        self.contrasts = []
        self._drawn_at = []
        self.console = ""
        self._reports = {}
        for line in output.splitlines():
            if line.startswith("@ "):
                _, time, kind, *words = line.split()
                self._reports.setdefault(kind, []).append((int(time) / 1000, *words))
                self._see(kind, words)
            elif line:
                self.console += line + "\n"

    def reports(self, kind):
        """Each is a time and some numbers."""
        return [(time, *map(int, words)) for time, *words in self._reports.get(kind, [])]

    def values(self, kind):
        return [report[-1] for report in self.reports(kind)]

    @property
    def faults(self):
        return self._reports.get("fault", [])

    @property
    def transfers(self):
        return [(time, bytes.fromhex(digits)) for time, digits in self._reports.get("bus", [])]

    @property
    def writes(self):
        """Each write to the emulated flash: when it ended, its address, and the bytes that it left."""
        return [(time, int(at), bytes.fromhex(left)) for time, at, left in self._reports.get("written", [])]

    def latencies(self, script):
        """For each tap that changed the picture: its key, and the time from first edge to last byte."""
        drawn = self._drawn_at
        ends = [time for _, time in script.taps[1:]] + [script.now]
        return [
            (key, min(times) - began)
            for (key, began), end in zip(script.taps, ends)
            if (times := [time for time in drawn if began < time < end])
        ]

    @property
    def first_frame_at(self):
        return self._drawn_at[0]

    def _see(self, kind, words):
        if kind == "bus":
            transfer = bytes.fromhex(words[0])
            {0x00: self.glass.command, 0x40: self.glass.data}[transfer[0]](transfer[1:])
        elif kind == "serial":
            self.console += bytes.fromhex(words[0]).decode(errors="replace").replace("\r", "")
        elif kind == "panel":
            self.glass.reset()
        elif kind == "drawn" and self.frames[-1:] != [picture := self.glass.picture()]:
            self.frames.append(picture)
            self._drawn_at.append(self._reports["bus"][-1][0])
        elif kind == "look":
            self.snapshots.append(self.glass.picture())
            self.contrasts.append(self.glass.contrast)
