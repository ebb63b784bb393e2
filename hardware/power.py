"""Calculates the figures of power.md: python -m hardware.power

Nothing was measured on a box. A figure with no source is assumed. Powers are in milliwatts.
"""

from pig_box.core.outputs import PULSE_EVERY_MS, PULSE_MS

VOLTS = 5
HIGHEST_VOLTS = 5.25

# A Zero 2 W, by https://www.cnx-software.com/2021/12/09/raspberry-pi-zero-2-w-power-consumption/
# Tuned for low power, it draws under 75 mA there.
PI_IDLE = 120 * VOLTS
PI_SERVICE = 10 * VOLTS  # saving, drawing and reading the keys, but no hotspot
PICO_AWAKE = 21 * VOLTS  # Peter Hinch, https://github.com/micropython/micropython/issues/8770
PICO_ASLEEP = 1 * VOLTS  # Peter Hinch, https://github.com/micropython/micropython/pull/8832
PICO_TIME_AWAKE = 0.2  # it sleeps between presses, and throughout when dark
SMALL_PANEL = 20 * 3.3  # an average, https://learn.adafruit.com/monochrome-oled-breakouts/power-requirements
PANELS = {'0.96"': SMALL_PANEL, '2.42"': 4 * SMALL_PANEL, "dark": 0}
REGULATOR_EFFICIENCY = 0.85  # the board's for the panel, and the converter between cells and a Pi

BANK_MILLIWATT_HOURS = 10_000 * 3.7 * 0.8  # the rest is lost in making 5 V
BANK_DRAIN = 10 * VOLTS  # its converter and lights
CELL_MILLIWATT_HOURS = 2000 * 1.2  # alkaline or NiMH
PAST_THE_DIODE = 0.9  # it drops about 0.3 V of 3.6 V

# Banks switch off after 12 to 60 s, and 150 mA for 1 s in every 10 s kept them on:
# https://www.instructables.com/id/Current-Pulsing-Keeps-Power-Bank-Active/
# https://clauduino.i-networx.de/e_shields/shields18.html
LOAD_OHMS = 33
LOAD_KELVINS_PER_WATT = 75  # a small 2 W resistor in still air
MOSFET_OHMS = 1  # at most, with 3.1 V on its gate. A resistor of 330 ohms limits that pin's current

PULSE_MILLIAMPS = 1000 * VOLTS / LOAD_OHMS
MEAN_LOAD = PULSE_MILLIAMPS * VOLTS * PULSE_MS / PULSE_EVERY_MS
STUCK_LOAD = 1000 * HIGHEST_VOLTS**2 / LOAD_OHMS
MOSFET_HEAT = PULSE_MILLIAMPS**2 * MOSFET_OHMS / 1000


def warming(load: float) -> float:
    return load / 1000 * LOAD_KELVINS_PER_WATT


def budget(board: str, panel: str) -> list[int]:
    """The milliamps at 5 V, and the hours on a bank, on a bank with the keep-alive load, and on cells."""
    draw = PANELS[panel] / REGULATOR_EFFICIENCY
    if board == "Pi":
        draw += PI_IDLE + PI_SERVICE
        cells = 4 * CELL_MILLIWATT_HOURS * REGULATOR_EFFICIENCY
    else:
        awake = 0 if panel == "dark" else PICO_TIME_AWAKE
        draw += awake * PICO_AWAKE + (1 - awake) * PICO_ASLEEP
        cells = 3 * CELL_MILLIWATT_HOURS * PAST_THE_DIODE
    on_a_bank = (BANK_MILLIWATT_HOURS / (draw + BANK_DRAIN + load) for load in (0, MEAN_LOAD))
    return [round(figure) for figure in (draw / VOLTS, *on_a_bank, cells / draw)]


def main() -> None:
    print(
        "| board | panel | mA at 5 V | hours on a 10,000 mAh bank | with the keep-alive load | on AA cells |"
    )
    print("|---" * 6 + "|")
    for board in ("Pico", "Pi"):
        for panel in PANELS:
            print("|", " | ".join(map(str, (board, panel, *budget(board, panel)))), "|")
    print(
        f"\nA pulse of the load draws {PULSE_MILLIAMPS:.0f} mA. The MOSFET then takes {MOSFET_HEAT:.0f} mW."
    )
    for when, load in (("On average", MEAN_LOAD), ("If stuck on", STUCK_LOAD)):
        print(f"{when}, the resistor takes {load:.0f} mW and warms by {warming(load):.0f} °C.")


if __name__ == "__main__":
    main()
