"""The panel's logic through luma's I2C interface, judged by what the simulated display shows."""

import atexit
import random
import re
from itertools import pairwise

import pytest
from luma.core.interface.serial import i2c
from luma.oled import device

from pig_box.core.panel.panel import Panel, changed_span
from pig_box.host.pictures import frame_image
from pig_box.pi.bus import BatchingPanel, LumaBus
from pig_box.sim.display_emulator import DisplayEmulator
from pig_box.sim.smbus import VirtualSMBus
from tests.panel.span_cases import differences

DRIVERS = pytest.mark.parametrize("driver", ["ssd1306", "ssd1309", "sh1106"])
FRAME = random.Random(0).randbytes(1024)
OTHER = random.Random(1).randbytes(1024)


class Wired:
    def __init__(self, driver="ssd1306", upside_down=False, display=None, **lent):
        self.now = 0
        self.sent = []
        self.display = DisplayEmulator(display or driver)
        self.smbus = VirtualSMBus(self.display, lambda size: self.sent.append(size))
        self.panel = Panel(LumaBus(smbus=self.smbus), driver, upside_down, **lent)

    def show(self, frame, light="bright", brightness="high"):
        self.sent.clear()
        self.panel.show(frame, light, self.now, brightness)
        return self

    def wait(self, milliseconds):
        """Returns how many bytes each tick sent."""
        end, ticks = self.now + milliseconds, []
        while self.panel.wake_at is not None and self.panel.wake_at <= end:
            self.now = max(self.now, self.panel.wake_at)
            self.sent.clear()
            self.panel.tick(self.now)
            ticks.append(sum(self.sent))
        self.now = end
        return ticks


@pytest.mark.filterwarnings("ignore:Image.Image.getdata")  # in luma
@DRIVERS
def test_the_glass_reads_lumas_own_drivers_right(driver):
    display = DisplayEmulator(driver)
    getattr(device, driver)(i2c(bus=VirtualSMBus(display))).display(frame_image(FRAME))
    assert display.picture() == FRAME


@pytest.mark.filterwarnings("ignore:Image.Image.getdata")
@DRIVERS
def test_the_registers_are_set_as_luma_sets_them(driver):
    theirs = DisplayEmulator(driver)
    getattr(device, driver)(i2c(bus=VirtualSMBus(theirs)))
    ours = Wired(driver).show(FRAME).display.received
    differing = {
        code for code in (0x81, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB) if ours[code] != theirs.received[code]
    }
    assert differing == (
        {0xDB} if driver == "ssd1309" else set()
    )  # luma's 0x40 is past the data sheet's range


@DRIVERS
def test_only_the_controllers_own_commands_are_sent(driver):
    shared = {
        *range(0x20),
        *range(0xB0, 0xB8),
        *bytes.fromhex("40 81 A0 A1 A4 A6 A8 AE AF C0 C8 D3 D5 D9 DA DB E3"),
    }
    own = {"ssd1306": {0x20, 0x2E, 0x8D}, "ssd1309": {0x20, 0x2E}, "sh1106": set()}[driver]
    sent = Wired(driver).show(FRAME).show(OTHER, "dim").show(OTHER, "dark").display.received
    assert sent.keys() - shared == own


def shifted(picture, left):
    return [picture[page + left : page + left + 126] for page in range(0, 1024, 128)]


def test_the_symptoms_of_a_wrong_driver_are_those_that_the_doctor_names():
    an_sh1106 = Wired("ssd1306", display="sh1106").show(FRAME).display.picture()
    assert shifted(an_sh1106, 0) == shifted(FRAME, 2)
    assert any(Wired("ssd1306", display="sh1106").show(bytes(1024)).display.picture()[127::128])
    assert shifted(Wired("sh1106", display="ssd1309").show(FRAME).display.picture(), 2) == shifted(FRAME, 0)
    assert not Wired("sh1106", display="ssd1306").show(FRAME).display.lit
    assert not Wired("ssd1309", display="ssd1306").show(FRAME).display.lit


@DRIVERS
def test_each_level_is_darker_than_the_last_by_more_than_contrast_and_outlasts_the_refresh(driver):
    wired, levels = Wired(driver), []
    for light, brightness in (("bright", "high"), ("bright", "medium"), ("bright", "low"), ("dim", "high")):
        wired.show(FRAME, light, brightness)
        levels.append([wired.display.received[code] for code in (0x81, 0xD9, 0xDB)])
        wired.display.reset()
        wired.wait(15_000)
        assert [wired.display.received[code] for code in (0x81, 0xD9, 0xDB)] == levels[-1]
    for (contrast, *drive), (lower_contrast, *lower_drive) in pairwise(levels):
        assert lower_contrast < contrast
        assert lower_drive != drive
        assert all(lower <= higher for lower, higher in zip(lower_drive, drive, strict=True))


def test_res_is_pulsed_at_the_start_and_after_a_fault_but_never_under_a_good_picture():
    def pulse():
        pulses.append(wired.now)
        wired.display.reset()
        wired.smbus.address = 0x3C

    pulses, wired = [], Wired("ssd1309", reset=pulse)
    wired.smbus.address = None
    assert wired.show(FRAME).display.picture() == FRAME
    wired.show(OTHER, "dim").wait(60_000)
    wired.smbus.address = None
    wired.show(FRAME).wait(200)
    assert (pulses, wired.display.picture()) == ([0, 60_100], FRAME)


def test_a_bus_that_times_out_holds_the_loop_up_for_a_tenth_of_the_time_at_most():
    def time_out(*_):
        wired.now += 1000
        lost.append(1000)
        raise TimeoutError

    lost, wired = [], Wired(clock=lambda: wired.now)
    wired.smbus.write_i2c_block_data = time_out
    wired.show(FRAME).wait(600_000)
    assert 20_000 < sum(lost) < 60_000


def test_a_lent_routine_finds_the_spans_and_one_that_differs_is_caught():
    def whole_pages(old, new, start, end):
        return start << 16 | end if old[start:end] != new[start:end] else 0

    def by_pattern(old, new, start, end):
        changed = bytes(a != b for a, b in zip(old, new, strict=True))
        span = re.compile(rb"\x01(\x00{0,6}\x01)*").search(changed, start, end)
        return span.start() << 16 | span.end() if span else 0

    wired = Wired(find_span=whole_pages).show(FRAME).show(OTHER[:1] + FRAME[1:])
    assert (sum(wired.sent) > 128, wired.display.picture()) == (True, OTHER[:1] + FRAME[1:])
    assert differences(by_pattern, 20) == []
    assert differences(whole_pages, 20)


@DRIVERS
def test_any_run_of_frames_ends_up_on_the_glass(driver):
    chance, wired, frame = random.Random(2), Wired(driver), bytearray(FRAME)
    for _ in range(200):
        for _ in range(chance.choice([0, 1, 5, 300])):
            frame[chance.randrange(1024)] = chance.randrange(256)
        assert wired.show(bytes(frame)).display.picture() == frame
        wired.wait(chance.choice([0, 700]))


@DRIVERS
def test_upside_down_turns_the_picture(driver):
    picture = Wired(driver, upside_down=True).show(FRAME).display.picture()
    assert frame_image(picture).tobytes() == frame_image(FRAME).rotate(180).tobytes()


def test_only_what_changed_goes_over_the_bus():
    wired = Wired().show(FRAME)
    assert wired.show(bytes(bytearray(FRAME))).sent == []
    assert sum(wired.show(FRAME[:500] + OTHER[500:510] + FRAME[510:]).sent) == 10 + 7


def test_spans_join_only_where_the_gap_costs_less_than_a_new_transfer():
    new = b"\1" + bytes(6) + b"\1" + bytes(7) + b"\1" * 5
    spans = [changed_span(bytes(20), new, start, 20) for start in (0, 8, 20)]
    assert spans == [0 << 16 | 8, 15 << 16 | 20, 0]


@DRIVERS
def test_it_dims_goes_dark_and_wakes_with_the_present_picture(driver):
    wired = Wired(driver).show(FRAME)
    bright = wired.display.contrast
    assert wired.show(FRAME, "dim").display.contrast < bright / 4
    assert not wired.show(FRAME, "dark").display.lit
    assert wired.wait(3_600_000) == []
    wired.display.reset()
    assert wired.show(OTHER).display.picture() == OTHER
    assert wired.display.contrast == bright


@pytest.mark.parametrize("address", [0x3C, 0x3D])
@pytest.mark.parametrize("missing_for", [1, 150, 1950, 60_000])
def test_a_panel_that_comes_late_shows_the_picture_within_two_seconds(address, missing_for):
    wired = Wired()
    wired.smbus.address = None
    wired.show(FRAME).wait(missing_for)
    assert "no panel answers at 0x3C or 0x3D" in str(wired.show(OTHER).panel.fault)
    wired.smbus.address = address
    wired.wait(2000)
    assert (wired.display.picture(), wired.panel.fault) == (OTHER, None)


@pytest.mark.parametrize("transfers", range(1, 8))
def test_a_wire_that_comes_loose_at_any_transfer_is_healed_without_new_exit_hooks(transfers):
    wired = Wired().show(FRAME)
    hooks = atexit._ncallbacks()

    def loosen(_size):
        wired.sent.append(0)
        if len(wired.sent) == transfers:
            wired.smbus.address = None
            wired.display.command(b"\xa8")  # half of a command got through

    wired.smbus._on_write = loosen
    assert wired.show(OTHER).panel.fault
    wired.smbus._on_write, wired.smbus.address = lambda size: None, 0x3C
    wired.wait(2000)
    assert wired.display.picture() == OTHER
    assert atexit._ncallbacks() == hooks


@DRIVERS
@pytest.mark.parametrize("pressing_every", [100, 450, 1000, 15_000])
def test_an_unnoticed_reset_is_healed_within_15_seconds_however_busy_the_table(driver, pressing_every):
    wired, chance = Wired(driver).show(FRAME), random.Random(3)
    for _ in range(4):
        wired.display.reset()
        for _ in range(15_000 // pressing_every):
            frame = FRAME[:1] + bytes([chance.randrange(256)]) + FRAME[2:]
            wired.show(frame).wait(pressing_every)
        assert wired.display.picture() == frame
        wired.wait(chance.randrange(10_000))


def test_a_refresh_sends_a_page_at_a_time_and_waits_for_a_quiet_moment():
    wired = Wired().show(FRAME)
    assert wired.wait(9900) == []
    assert wired.show(OTHER).wait(400) == []
    ticks = wired.wait(200)
    assert sum(ticks) > 1024
    assert max(ticks) <= 128 + 13
    assert wired.display.picture() == OTHER


def test_fake_rpis_smbus_can_stand_under_the_panel(capsys):
    from fake_rpi import smbus

    panel = Panel(LumaBus(smbus=smbus.SMBus(1)))
    panel.show(FRAME, "bright", 0)
    assert panel.fault is None
    assert capsys.readouterr().out.splitlines()[-1].endswith("write_i2c_block_data(60, 0, [175])")


@pytest.fixture
def on_a_pi(monkeypatch):
    """The service's panel, on a bus that luma opens itself. `calls` has each system call's messages."""

    def transfer(*messages):
        wired.calls.append(len(messages))
        for message in messages:
            send(message)

    wired = Wired()
    wired.calls, send, wired.smbus.i2c_rdwr = [], wired.smbus.i2c_rdwr, transfer
    monkeypatch.setattr("smbus2.SMBus", lambda port: wired.smbus)
    wired.panel = BatchingPanel(LumaBus())
    wired.show(FRAME).calls.clear()
    return wired


@pytest.mark.parametrize(("every", "calls"), [(100, [22]), (20, [42, 42, 20])])
def test_a_pi_sends_a_frames_changes_in_as_few_calls_as_linux_allows(on_a_pi, every, calls):
    frame = bytes(value ^ (index % every == 0) for index, value in enumerate(FRAME))
    assert on_a_pi.show(frame).display.picture() == frame
    assert on_a_pi.calls == calls
    assert on_a_pi.sent == Wired().show(FRAME).show(frame).sent


@DRIVERS
def test_a_pi_sends_the_very_bytes_of_the_cores_panel(driver):
    def messages_of(kind):
        chance, frame, wired, messages = random.Random(4), bytearray(FRAME), Wired(driver), []
        wired.smbus.write_i2c_block_data = lambda *message: messages.append((message[1], bytes(message[2])))
        wired.panel = kind(LumaBus(smbus=wired.smbus), driver)
        for changes in (0, 1, 8, 100, 700) * 10:
            for _ in range(changes):
                frame[chance.randrange(1024)] ^= 1 << chance.randrange(8)
            wired.show(bytes(frame))
        return messages

    assert messages_of(BatchingPanel) == messages_of(Panel)


def test_a_batch_that_fails_is_made_good_by_plain_transfers(on_a_pi):
    on_a_pi.smbus.address = None
    assert on_a_pi.show(OTHER).panel.fault
    on_a_pi.smbus.address = 0x3C
    on_a_pi.calls.clear()
    on_a_pi.wait(200)
    assert (on_a_pi.display.picture(), set(on_a_pi.calls)) == (OTHER, {1})
