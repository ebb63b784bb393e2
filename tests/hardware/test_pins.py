"""The guide's tables, the committed drawings and the code name the same pins."""

import re
from collections import Counter
from xml.etree import ElementTree

import pytest

from hardware.rebuild import breadboard, wired
from hardware.rebuild.figures import PITCH
from hardware.rebuild.wires import BOARDS, BUTTONS, header, wires
from pig_box.core import wiring
from pig_box.host.config.load import read_config
from tests.hardware.pages import HARDWARE, page, section, svg_words, tables

DEFAULTS = {"Pi": wiring.PI, "Pico": wiring.PICO}
OPTIONAL = ("Piezo", "Keep-alive")
each_board = pytest.mark.parametrize("board", BOARDS)


class Picture:
    """The committed picture of a whole build, read by where things are drawn."""

    def __init__(self, board):
        root = ElementTree.parse(HARDWARE / f"pictures/wired-{board.lower()}.svg").getroot()
        self.wires = {
            line.findtext("{*}title"): [tuple(map(float, at.split(","))) for at in line.get("points").split()]
            for line in root.findall("{*}polyline[{*}title]")
        }
        self._texts = root.findall("{*}text")

    def words_at(self, point):
        x, y = point
        (text,) = (t for t in self._texts if float(t.get("x")) == x and abs(float(t.get("y")) - y) < 8)
        return text.text


def wanted(board):
    """The name of the pin that each lead belongs on, by the code's defaults."""
    pins = DEFAULTS[board]
    gpios = {("Panel", "SDA"): pins.sda, ("Panel", "SCL"): pins.scl}
    gpios |= {("Piezo", "signal"): pins.piezo, ("Keep-alive", "signal"): pins.keep_alive}
    gpios |= {(key.upper(), "one tab"): pin for key, pin in zip(wiring.BUTTONS, pins.buttons, strict=True)}
    gpios |= {("Keypad", f"{n} (row {n})"): pin for n, pin in enumerate(pins.rows, 1)}
    gpios |= {("Keypad", f"{n + 4} (column {n})"): pin for n, pin in enumerate(pins.columns, 1)}
    names = {lead: f"{'GPIO' if board == 'Pi' else 'GP'}{pin}" for lead, pin in gpios.items()}
    names |= {(key.upper(), "other tab"): "GND" for key in wiring.BUTTONS}
    names |= {(part, "GND"): "GND" for part in ("Panel", "Piezo", "Keep-alive")}
    names |= {("Panel", "VCC"): "3V3", ("Keep-alive", "5 V"): "5V" if board == "Pi" else "VBUS"}
    names |= {("Battery", "red"): "5V" if board == "Pi" else "VSYS", ("Battery", "black"): "GND"}
    return names


@each_board
def test_the_drawings_sources_wire_the_codes_default_pins(board):
    assert sorted(((wire.part, wire.lead), wire.name) for wire in wires(board)) == sorted(
        wanted(board).items()
    )


@each_board
def test_the_guides_table_lists_the_wires_of_the_sources(board):
    listed = []
    for row in tables(section(page("README.md"), "3. Wire it"))[0]:
        cells = (row[title].split(", ") for title in ("leads", f"{board} pins", f"{board} names"))
        listed += [(row["part"], lead, int(pin), name) for lead, pin, name in zip(*cells, strict=True)]
    built = [wire for wire in wires(board) if wire.part not in OPTIONAL]
    assert sorted(listed) == sorted((w.part, w.lead.partition(" (")[0], w.pin, w.name) for w in built)


@each_board
def test_the_breadboards_picture_names_the_pin_of_each_optional_wire(board):
    words = svg_words(HARDWARE / "pictures/breadboard-extras.svg")
    assert sorted(text for text in words if text.startswith(f"{board} pin")) == sorted(
        f"{board} pin {wire.pin}, {wire.name}" for wire in wires(board) if wire.part in OPTIONAL
    )


@each_board
def test_each_physical_pin_has_its_true_name_and_one_wire(board):
    assert [wire.name for wire in wires(board)] == [header(board)[wire.pin] for wire in wires(board)]
    assert set(Counter(wire.pin for wire in wires(board)).values()) == {1}


def test_the_picos_header_has_its_gpios_in_order_and_a_ground_at_every_fifth_pin():
    pins = header("Pico")
    gpios = [int(name[2:]) for name in pins.values() if name.startswith("GP")]
    assert gpios == [*range(23), 26, 27, 28]
    assert [pin for pin, name in pins.items() if name.endswith("GND")] == list(range(3, 41, 5))


@each_board
def test_the_guides_config_switches_on_the_extras_where_they_are_wired(board, tmp_path):
    text = re.search(r"```toml\n(.*?)```", page("parts.md"), re.S)[1]
    (tmp_path / "pig-box.toml").write_text(text)
    config = read_config(tmp_path / "pig-box.toml", DEFAULTS[board])
    assert (config.piezo, config.keep_alive) == (DEFAULTS[board].piezo, DEFAULTS[board].keep_alive)


@each_board
def test_each_wire_in_the_picture_starts_on_its_pin(board):
    picture = Picture(board)
    built = [wire for wire in wires(board) if wire.part not in OPTIONAL]
    assert {title: picture.words_at(way[0]) for title, way in picture.wires.items()} == {
        f"{wire.part} {wire.lead}": str(wire.pin) for wire in built
    }
    for wire in built:
        if wire.part != "Battery":
            assert picture.words_at(picture.wires[f"{wire.part} {wire.lead}"][-1]) == str(wire.pin)


@each_board
def test_each_wire_in_the_picture_ends_on_its_lead(board):
    picture = Picture(board)
    ends = {title: way[-1] for title, way in picture.wires.items()}
    for name in ("GND", "VCC", "SCL", "SDA"):
        x, y = ends[f"Panel {name}"]
        assert picture.words_at((x, y + 26)) == name
    for name in BUTTONS:
        (x, y), (other_x, _) = ends[f"{name} one tab"], ends[f"{name} other tab"]
        assert picture.words_at(((x + other_x) / 2, y - 80)) == name
    contacts = sorted((at, title) for title, at in ends.items() if title.startswith("Keypad"))
    assert [int(title.split()[1]) for _, title in contacts] == list(range(1, 9))


@pytest.mark.parametrize(
    ("board", "corners"),  # top left, top right, bottom left, bottom right
    [("Pico", ["40", "1", "21", "20"]), ("Pi", ["1", "2", "39", "40"])],
)
def test_the_picture_has_the_pins_where_a_builder_sees_them(board, corners):
    picture = Picture(board)
    starts = [way[0] for way in picture.wires.values()]
    top = min(y for _, y in starts)
    rows = sorted({x for x, _ in starts})
    assert [picture.words_at((x, y)) for y in (top, top + 19 * PITCH) for x in rows] == corners


@each_board
def test_a_seven_pin_panels_reset_goes_to_the_codes_usual_pin_which_is_free(board):
    pin, name = re.search(rf"{board} pin (\d+) \((\w+)\)", section(page("parts.md"), "Panels")).groups()
    assert header(board)[int(pin)] == name
    assert int(name.lstrip("GPIO")) == DEFAULTS[board].reset
    assert int(pin) not in {wire.pin for wire in wires(board)}


@pytest.mark.parametrize(
    ("board", "heading"), [("Pico", "Cells for a Pico"), ("Pi", "A power bank for a Pi")]
)
def test_the_steps_for_the_battery_name_its_pins(board, heading):
    steps = section(page("README.md"), heading)
    assert [int(pin) for pin in re.findall(r"pin (\d+)", steps)] == [
        wire.pin for wire in wires(board) if wire.part == "Battery"
    ]


@pytest.mark.parametrize(
    ("name", "draw"),
    [
        ("wired-pi.svg", lambda path: wired.draw("Pi", path)),
        ("wired-pico.svg", lambda path: wired.draw("Pico", path)),
        ("breadboard-buttons.svg", lambda path: breadboard.draw(breadboard.BUTTONS, path)),
        ("breadboard-extras.svg", lambda path: breadboard.draw(breadboard.EXTRAS, path)),
    ],
)
def test_the_committed_pin_pictures_are_up_to_date(name, draw, tmp_path):
    draw(tmp_path / name)
    assert (tmp_path / name).read_text(encoding="utf-8") == page(f"pictures/{name}")
