"""power.md gives the figures that hardware/power.py calculates, for the pulses that the box makes."""

from hardware import power
from pig_box.core.outputs import PULSE_EVERY_MS, PULSE_MS
from tests.hardware.pages import page, tables


def test_the_page_has_the_hours_that_the_command_prints(capsys):
    power.main()
    (printed,) = tables(capsys.readouterr().out)
    assert tables(page("power.md")) == [printed]


def test_the_page_has_the_keep_alive_loads_current_and_heat():
    text = " ".join(page("power.md").split())
    pulses = f"for {PULSE_MS // 1000} s in every {PULSE_EVERY_MS // 1000} s"
    assert f"It draws {power.PULSE_MILLIAMPS:.0f} mA {pulses}" in text
    assert f"The {power.LOAD_OHMS} Ω resistor warms by about {power.warming(power.MEAN_LOAD):.0f} °C" in text
    assert f"takes {power.STUCK_LOAD:.0f} mW and warms by {power.warming(power.STUCK_LOAD):.0f} °C" in text


def test_a_load_that_is_stuck_on_stays_under_half_of_the_resistors_rating():
    assert f"The {power.LOAD_OHMS} Ω resistor must be rated for **2 W**" in page("parts.md")
    assert power.STUCK_LOAD < 2000 / 2
