"""The cases' checks notice each kind of fault that they exist for."""

import json
from functools import cache

import pytest

from tests.hardware.pages import page

pytestmark = pytest.mark.system


def block(size, at=(0, 0, 0)):
    from manifold3d import Manifold

    return Manifold.cube(size).translate(at)


def printing_faults(body, faces=slice(None)):
    import trimesh

    from hardware.rebuild import printing

    mesh = body.to_mesh()
    return list(printing.faults(trimesh.Trimesh(mesh.vert_properties, mesh.tri_verts[faces])))


def arch(span):
    return block((span + 10, 5, 12)) - block((span, 5, 10), (5, 0, 0))


def test_a_mesh_with_a_face_missing_is_not_watertight():
    assert printing_faults(block((9, 9, 9))) == []
    assert printing_faults(block((9, 9, 9)), slice(1, None)) == ["is not watertight"]


def test_a_part_must_be_one_piece_that_lies_on_the_bed():
    assert printing_faults(block((9, 9, 9)) + block((9, 9, 9), (20, 0, 0))) == ["is in 2 pieces"]
    assert printing_faults(block((215, 9, 9))) == ["is 215 mm long, too long for a 220 mm bed"]
    assert printing_faults(block((9, 9, 9), (0, 0, 1))) == ["does not lie on the bed"]


def test_a_short_bridge_prints_but_a_long_one_or_a_ledge_does_not():
    assert printing_faults(arch(14)) == []
    assert printing_faults(arch(17)) == ["needs a support 10 mm above the bed"]
    ledge = block((5, 5, 12)) + block((9, 5, 2), (0, 0, 10))
    assert printing_faults(ledge) == ["needs a support 10 mm above the bed"]


@pytest.mark.parametrize(("lean", "prints"), [(0.9, True), (1.2, False)])
def test_a_wall_may_lean_by_45_degrees(lean, prints):
    wall = block((5, 20, 10)).transform([[1, 0, lean, 0], [0, 1, 0, 0], [0, 0, 1, 0]])
    assert (printing_faults(wall) == []) == prints


@pytest.fixture(scope="module")
def placed(program):
    from hardware.rebuild import openscad, printing

    program("openscad")

    @cache
    def solid(case, name, sizes):
        return printing.solid(openscad.mesh(case, {"placed": name, "lettered": False, **json.loads(sizes)}))

    return lambda case, name, **sizes: solid(case, name, json.dumps(sizes))


@pytest.mark.parametrize(
    ("case", "name", "sizes", "beside", "fault"),
    [
        ("large", "bank", {"bank_size": [150, 74, 40]}, "breadboard", "bank and breadboard overlap"),
        ("large", "bank", {"bank_size": [150, 76.6, 24]}, "walls", "bank and walls are only 0.5 mm apart"),
        ("large", "pi", {"board_at": [300, 125]}, "walls", "pi sticks out of the case"),
        ("large", "drips", {"keypad_at": [48, 135]}, "walls", "beer drips behind the dam"),
        ("large", "catch", {"flap_screws": [79, 152]}, "flap", "catch and flap overlap"),
        ("large", "screwdriver", {"board_at": [33, 138]}, "walls", "screwdriver and hood overlap"),
        ("large", "switch", {"switch_at": [40, 20]}, "buttons", "switch and buttons overlap"),
        ("travel", "buttons", {"button_depth": 42}, "base", "buttons and base overlap"),
        ("travel", "dice", {"die": 19}, "lid", "dice and lid overlap"),
        ("travel", "lid", {"lid_room": 7.5}, "buttons", "lid and buttons are only 0.5 mm apart"),
        ("travel", "plug", {"usb_plug": [28, 14, 9]}, "walls", "plug and hood overlap"),
        ("travel", "drips", {"switch_at": [68, 45]}, "pico", "drips and pico overlap"),
    ],
)
def test_a_part_that_does_not_fit_is_named(placed, case, name, sizes, beside, fault):
    from hardware.rebuild import clearance, openscad

    others = {each: placed(case, each) for each in (beside, "hood", "drips") if each != name}
    dam_y = openscad.layout(case).dam_y
    assert list(clearance.faults({name: placed(case, name)} | others, dam_y)) == []
    assert fault in "; ".join(clearance.faults({name: placed(case, name, **sizes)} | others, dam_y))


def test_the_travel_case_takes_half_the_room_of_the_large_one_and_measures_what_its_page_says(placed):
    from hardware.rebuild.clearance import litres

    travel = {name: placed("travel", name) for name in ("hood", "lid")}
    assert litres(travel) <= litres({"hood": placed("large", "hood")}) / 2
    box = (travel["hood"] + travel["lid"]).bounding_box()
    size = " × ".join(f"{box[axis + 3] - box[axis]:.0f}" for axis in range(3))
    assert f"Closed, it measures {size} mm" in page("cases.md")


@pytest.mark.parametrize("way", [(3, 0, 0), (-3, 0, 0), (0, 3, 0), (0, -3, 0), (0, 0, 3), (0, 0, -3)])
def test_the_closed_lid_holds_the_dice(placed, way):
    closed, dice = placed("travel", "hood") + placed("travel", "lid"), placed("travel", "dice")
    assert (dice ^ closed).volume() < 1
    assert (dice.translate(way) ^ closed).volume() > 50


def test_a_mistake_in_the_model_is_one_line(program):
    from hardware.rebuild import openscad
    from pig_box.errors import Problem

    program("openscad")
    with pytest.raises(Problem, match=r"no panel is named 1\.3"):
        openscad.mesh("large", {"show": "frame", "panel": "1.3"})
