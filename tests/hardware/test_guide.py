"""The guide shows every picture, each step has its own, and the first game plays as it says."""

import re

import pytest

from hardware.rebuild.wires import BUTTONS, wires
from tests.hardware.pages import HARDWARE, page, section, svg_words, tables

PAGES = sorted(path.name for path in HARDWARE.glob("*.md"))


def links(text):
    return [link for link in re.findall(r"\]\(([^)]+)\)", text) if not link.startswith("http")]


def test_every_picture_and_model_is_on_a_page():
    made = {path.relative_to(HARDWARE).as_posix() for path in HARDWARE.glob("p*/**/*.*")}
    assert made - {link for name in PAGES for link in links(page(name))} == set()


def test_every_page_can_be_reached_from_the_first():
    assert set(PAGES) - {link.partition("#")[0] for link in links(page("README.md"))} == {"README.md"}


@pytest.mark.parametrize("case", ["travel", "large"])
def test_each_step_of_the_assembly_has_its_own_picture(case):
    steps = re.split(r"^\d+\. ", section(page("cases.md"), "Assemble it"), flags=re.M)[1:]
    assert len(steps) == len(list(HARDWARE.glob(f"pictures/{case}-step-*"))) > 0
    for number, step in enumerate(steps, 1):
        assert f"pictures/{case}-step-{number}.png" in links(step)


def test_the_basket_can_be_searched_for_in_both_languages_and_has_a_wire_for_every_pin():
    basket = tables(section(page("README.md"), "1. Buy the parts"))[0]
    assert all(row["search in English"] and row["search in Czech"] for row in basket)

    def bought(words):
        return next(int(row["part"].split()[0]) for row in basket if words in row["part"])

    def needed(*parts):
        return sum(wire.part in parts for wire in wires("Pico"))

    assert bought("button leads") == needed(*BUTTONS)
    assert bought("male to female") == needed("Keypad")
    assert bought("female to female") == needed("Panel", "Battery")


def test_the_first_game_plays_as_the_page_says(table):
    text = " ".join(section(page("README.md"), "4. Play").split())
    asked, keys, points = re.search(
        r'asks "(.*?)"\. Press `(.*?)`: the first player has (\d+)', text
    ).groups()
    assert asked in table.text
    assert table.press(keys.lower()).scores == [int(points), 0]


def test_the_czech_template_has_no_english_left_but_the_buttons_names():
    english, czech = (
        set(svg_words(HARDWARE / f"pictures/template-{language}.svg")) for language in ("en", "cs")
    )
    assert english & czech == {*BUTTONS, "Pig Box", "#  menu", "100 mm", "Ø 30 mm"}
