import os
import re
import unicodedata
from pathlib import Path

import pytest

from pig_box.core import wiring
from pig_box.errors import Problem
from pig_box.host.config import load as config_file
from pig_box.host.config.fields import FIELDS
from pig_box.host.config.load import Config, load_config, read_config

PROJECT = Path(__file__).parents[2]
DEFAULTS = Config().values()
SAMPLE = """\
# Náš box
regulars = ["Ada", "Bára", "Růžena"]

[pins]
roll = 4
columns = [12, 16, 20]
piezo = 18

[panel]
driver = "sh1106"
address = 0x3D
upside_down = true
"""
MEANING = {
    "regulars": ("Ada", "Bára", "Růžena"),
    "roll": 4,
    "columns": (12, 16, 20),
    "piezo": 18,
    "driver": "sh1106",
    "address": 0x3D,
    "upside_down": True,
}


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "pig-box.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


def changes(path):
    return {name: value for name, value in read_config(path).values().items() if value != DEFAULTS[name]}


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"])
def test_every_way_to_save_it_means_the_same(saved, encoding, line_end):
    text = "\ufeff" * ("16" in encoding) + SAMPLE.replace("\n", line_end)
    assert changes(saved(text.encode(encoding))) == MEANING


@pytest.mark.parametrize(
    "text",
    [
        f"```toml\n{SAMPLE}```\n",
        SAMPLE.replace(" = ", "\xa0=\xa0"),
        SAMPLE.replace("[pins]", "[PINS]").replace("roll", "Roll").replace("upside_down", "UPSIDE-DOWN"),
        SAMPLE.replace("[pins]", "#[pins]").replace("[panel]", ""),
        re.sub('"(.*?)"', r"„\1“", SAMPLE),
        SAMPLE.replace('"', ""),
        unicodedata.normalize("NFD", SAMPLE),
    ],
    ids=["fenced", "no-break spaces", "letter case", "no headers", "curly quotes", "no quotes", "from a Mac"],
)
def test_every_way_to_type_it_means_the_same(saved, text):
    assert changes(saved(text)) == MEANING


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("name", ["RŮŽA", "Šťěpán", "O'Neil", "No #1", "Hélène", "Søren", "DJЖук", "踩傣"])
def test_a_name_is_read_letter_for_letter(saved, name, encoding):
    assert changes(saved(f'regulars = ["{name}"]'.encode(encoding))) == {"regulars": (name,)}


@pytest.mark.parametrize(
    ("regulars", "encoding", "line"),
    [
        ('["Hélène", "Søren"]', "cp1252", 2),
        ("Hélène, Søren", "cp1252", 2),
        ('["Ada", "Růžena"]', "cp1250", 2),
        *((f'["{name}"]', "cp1250", 2) for name in ("MÍŠA", "RŮŽA", "KNĚŽNA", "Ada, KŘÍŽ")),
        ('[\n"Ada", # café\n"Bára",\n]', "mac-roman", 4),
    ],
)
def test_an_8_bit_file_keeps_its_pins_and_panel_and_no_name_is_guessed(saved, regulars, encoding, line):
    text = f"# café\nregulars = {regulars}\n[pins]\nroll = 4 # é\n[panel]\ndriver = 'sh1106'"
    config, (mistake,) = load_config(saved(text.encode(encoding)))
    assert config.values() == DEFAULTS | {"roll": 4, "driver": "sh1106"}
    assert mistake.line == line
    assert mistake.text.endswith("save it as UTF-8")


def test_an_8_bit_file_with_accents_only_in_its_comments_is_read_whole(saved):
    assert changes(saved('# Náš box\nregulars = ["Ada"]'.encode("cp1250"))) == {"regulars": ("Ada",)}


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        *(
            (f"address = {word}", {"address": 0x3D})
            for word in ("0x3D", '"0x3d"', "0X3D", "3d", "61", "0x7A")
        ),
        ('address = "auto"', {}),
        ("driver = SH1106", {"driver": "sh1106"}),
        ("upside_down = True", {"upside_down": True}),
        ("next = GPIO4", {"next": 4}),
        ("next = 04", {"next": 4}),
        ("roll = 27\nbank = 17", {"roll": 27, "bank": 17}),
        ("rows = 19, 13, 6, 5", {"rows": (19, 13, 6, 5)}),
        ("rows = [\n 19, # top\n 13,\n 6, 5,\n]", {"rows": (19, 13, 6, 5)}),
        ("keep_alive = true", {"keep_alive": 23}),
        ("piezo = false", {}),
        ('regulars = "Ada, Bob"', {"regulars": ("Ada", "Bob")}),
        ('regulars = ["Ada", ""]', {"regulars": ("Ada",)}),
        ("", {}),
    ],
)
def test_spellings(saved, line, meaning):
    assert changes(saved(line)) == meaning


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("[pins]\nroll = 3", 2, "the panel's I2C bus has it"),
        ("piezo = 2", 1, "the panel's I2C bus has it"),
        ("\nroll = 27", 2, "GPIO 27 is used twice: by roll, and by bank by default"),
        ("roll = 4\n\npiezo = 4", 3, "by piezo, and by roll on line 1"),
        ("rows = [5, 5, 13, 19]", 1, "GPIO 5 is used twice"),
        ("roll = 4\nROLL = 24", 2, "already set on line 1"),
        ("roll = 40", 1, "not places on the header"),
        ("roll = true", 1, "roll cannot be"),
        ("roll = 4.0", 1, "roll cannot be"),
        ("piezo = 0", 1, "could mean GPIO 0 or off"),
        ("columns = [12, 16]", 1, "needs 3 or 4 pins, not 2"),
        ("\n\ncolums = [12, 16, 20]", 3, "did you mean columns?"),
        ("[display]", 1, "the headers are [pins] and [panel]"),
        ('driver = "ssd1327"', 1, "ssd1306, ssd1309 or sh1106"),
        ("sda = 4", 1, "only a Pico can move it"),
        ("reset = 17", 1, "GPIO 17 is used twice"),
        ("roll = 11\nbank = 13\nnext = 15", 2, "if you mean place 13 on the header, write bank = 27"),
        ("piezo = 12", 1, "write piezo = 18"),
        ("address = 0x27", 1, "not `0x27`"),
        ('upside_down = ""', 1, "has no value"),
        ("roll =", 1, "cannot read `roll =`"),
        ('regulars = ["Ada",\nroll = 17', 1, "lacks a closing bracket"),
        ('regulars = ["Ada" "Bob"]', 1, "cannot read"),
        ('regulars = ["Ada", "ADA"]', 1, "twice"),
        ('regulars = ["B\ufffdra"]', 1, "save it as UTF-8"),
        ('regulars = ["Bára", '.encode() + '"Míša"]'.encode("cp1250"), 1, "save it as UTF-8"),
        ("roll = 17\n\nx".encode("utf-16")[:-1], 3, "cannot be read"),
    ],
)
def test_a_mistake_gives_the_defaults_and_names_its_line(saved, content, line, words):
    path = saved(content)
    config, (mistake,) = load_config(path)
    assert config.values() == DEFAULTS
    assert mistake.line == line
    assert mistake.text.startswith(f"{path}, line {line}: ")
    assert words in mistake.text


GOOD = {"top": {"regulars": ("Ada",)}, "pins": {"roll": 26}, "panel": {"upside_down": True}}


@pytest.mark.parametrize(
    ("after", "mistake", "lost"),
    [
        ("upside_down", "address = 0x27", "panel"),
        ("upside_down", "volume = 3", "panel"),
        ("upside_down", 'driver = "ssd1306', "panel"),
        ("upside_down", "reset = 26", "panel"),
        ("upside_down", "bank = 99", "pins"),
        ("upside_down", "colums = [12, 16, 20]", "pins"),
        ("roll", "rows = [5, 6, 13,", "pins"),
        ("roll", "rows = " + "[" * 5000, "pins"),
        ("roll", "bank = 26", "pins"),
        ("roll", "[display]", None),
        ("roll", "[panel", None),
        ("regulars", "numpad_keys = some", "top"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_costs_only_its_own_section(saved, after, mistake, lost):
    lines = ['regulars = ["Ada"]', "[pins]", "roll = 26", "[panel]", "upside_down = true"]
    at = [line.startswith(after) for line in lines].index(True) + 1
    config, mistakes = load_config(saved("\n".join([*lines[:at], mistake, *lines[at:]])))
    kept = {name: value for section in GOOD.keys() - {lost} for name, value in GOOD[section].items()}
    assert config.values() == DEFAULTS | kept
    assert [each.line for each in mistakes] == [at + 1]


def test_a_section_whose_pin_clashes_with_the_others_defaults_is_lost_too(saved):
    config, mistakes = load_config(saved("roll = 26\nbank = 99\nreset = 17"))
    assert (config.values(), [each.line for each in mistakes]) == (DEFAULTS, [2, 3])


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"roll = 4\n" + bytes(500), "is damaged"),
        (bytes(4096), "is damaged"),
        ("roll = 4".encode("utf-16-le"), "save it as UTF-8"),
        (b"{\\rtf1\\ansi roll = 4}", "save it as UTF-8 plain text"),
        (b"PK\x03\x04" + bytes(range(256)), "save it as UTF-8 plain text"),
        (b"roll = 4\n" + b"Dear Sir\n" * 7000, "over 20 mistakes, from line 2 on"),
    ],
    ids=["cut short", "zeros", "UTF-16 with no mark", "rich text", "a document", "a letter"],
)
def test_what_is_not_a_config_gives_the_defaults(saved, content, words):
    config, (mistake,) = load_config(saved(content))
    assert (config.values(), mistake.line) == (DEFAULTS, None)
    assert words in mistake.text


def test_64_kb_is_the_most(saved):
    assert changes(saved("piezo = 18\n".ljust(65536, "#"))) == {"piezo": 18}
    assert "over 64 kB" in load_config(saved("piezo = 18\n".ljust(65537, "#")))[1][0].text


def test_what_is_no_file_is_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert load_config(tmp_path / "pipe")[1][0].text.endswith("is not a file")
    assert load_config(tmp_path)[1][0].text.endswith("is not a file")
    assert load_config(tmp_path / "missing")[1][0].text.endswith("No such file or directory")


def test_with_no_path_it_is_the_boot_partitions(saved, tmp_path, monkeypatch):
    monkeypatch.setattr(config_file, "BOOT_DIRECTORY", tmp_path)
    config, mistakes = load_config(None)
    assert (config.values(), mistakes) == (DEFAULTS, [])
    saved("piezo = 18")
    assert load_config(None)[0].piezo == 18


def test_a_pico_has_pins_of_its_own(saved):
    config = read_config(saved("roll = GP3\nrows = [2, 16, 4, 5]\npiezo = true"), wiring.PICO)
    assert (config.buttons, config.piezo) == ((3, 11, 12), 14)
    for line, words in (
        ("roll = 1", "I2C"),
        ("roll = 25", "a Pico has"),
        ("sda = 17", "an even pin"),
        ("sda = 18", "not on one I2C bus"),
        ("sda = 4\nscl = 5", "used twice"),
    ):
        with pytest.raises(Problem, match=words):
            read_config(saved(line), wiring.PICO)
    moved = read_config(saved("sda = 26\nscl = 27\nroll = 0\nreset = true"), wiring.PICO)
    assert (moved.sda, moved.scl, moved.roll, moved.reset) == (26, 27, 0, 13)


def test_the_shipped_file_shows_every_setting_at_its_default(saved):
    text = (PROJECT / "systemd/pig-box.toml").read_text()
    assert text.isascii()  # so that no editor has an encoding to get wrong
    assert changes(saved(text)) == {}
    assert sorted(re.findall(r"^#(\w+) =", text, re.M)) == sorted(FIELDS.keys() - {"sda", "scl"})
    switched_on = re.sub(r"^#(?=\w)", "", text, flags=re.M)
    assert changes(saved(switched_on)) == {
        "regulars": ("Ada", "Bob"),
        "piezo": 18,
        "keep_alive": 23,
        "reset": 24,
    }


def test_the_manuals_example_is_read(saved):
    example = re.search(r"```toml\n.*?```", (PROJECT / "docs/config.md").read_text("utf-8"), re.S)[0]
    assert changes(saved(example)).keys() == {"regulars", "columns", "piezo", "driver", "upside_down"}
