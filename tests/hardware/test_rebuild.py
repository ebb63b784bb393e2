"""The one command rebuilds everything, finds no fault in the cases, and makes what is committed."""

import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageStat

from tests.hardware.pages import HARDWARE, page, section, svg_words, tables

pytestmark = pytest.mark.system


def rebuild(*arguments, **options):
    command = [sys.executable, "-m", "hardware.rebuild", *arguments]
    return subprocess.run(command, cwd=HARDWARE.parent, capture_output=True, text=True, **options)


def made(root, pattern="*.*"):
    return sorted(
        path.relative_to(root) for name in ("pictures", "print") for path in root.glob(f"{name}/**/{pattern}")
    )


@pytest.fixture(scope="module")
def fresh(program, tmp_path_factory):
    for name in ("openscad", "xvfb-run"):
        program(name)
    out = tmp_path_factory.mktemp("hardware")
    done = rebuild("--out", out)
    assert (done.returncode, done.stderr) == (0, "")
    return out


def test_it_makes_exactly_the_committed_files(fresh):
    assert made(fresh) == made(HARDWARE)


def test_the_committed_meshes_are_watertight_and_up_to_date(fresh):
    import trimesh

    for name in made(fresh, "*.stl"):
        new, committed = trimesh.load_mesh(fresh / name), trimesh.load_mesh(HARDWARE / name)
        assert committed.is_volume, name
        assert committed.volume == pytest.approx(new.volume, rel=1e-4), name
        assert committed.center_mass == pytest.approx(new.center_mass, abs=0.002), name
        assert committed.bounds == pytest.approx(new.bounds, abs=0.01), name


def test_the_committed_drawings_are_up_to_date(fresh):
    for name in made(fresh, "*.svg"):  # only their words: the layout follows the libraries' versions
        assert svg_words(HARDWARE / name) == svg_words(fresh / name), name
    for name in made(fresh, "template-*.svg"):
        assert page(name) == (fresh / name).read_text(encoding="utf-8")


def test_the_committed_pictures_look_like_fresh_ones(fresh):
    for name in made(fresh, "*.png"):
        small = [Image.open(root / name).convert("RGB").resize((64, 64)) for root in (HARDWARE, fresh)]
        assert max(ImageStat.Stat(ImageChops.difference(*small)).mean) < 3, name


def test_the_page_states_the_size_of_each_print(fresh):
    import trimesh

    for row in tables(section(page("cases.md"), "Print it"))[0]:
        for name in re.findall(r"\((print/.*?)\)", row["file"]):
            stated = [float(size) for size in row["size, mm"].split("×")]
            assert stated == pytest.approx(trimesh.load_mesh(fresh / name).extents, abs=0.51), name


@pytest.mark.parametrize("language", ["en", "cs"])
def test_the_template_is_in_millimetres_and_its_holes_are_the_hoods(fresh, language):
    import trimesh

    from hardware.rebuild.printing import solid
    from hardware.rebuild.template import RED

    sheet = ElementTree.parse(fresh / f"pictures/template-{language}.svg").getroot()
    assert [sheet.get(name) for name in ("width", "height", "viewBox")] == ["297mm", "210mm", "0 0 297 210"]
    drilled = [circle for circle in sheet.findall("{*}circle") if circle.get("stroke") == RED]
    outlines = solid(trimesh.load_mesh(fresh / f"print/large/hood-{language}.stl")).slice(2).to_polygons()
    holes = [ring for ring in outlines if abs(ring.max(0) - ring.min(0) - 30).max() < 0.5]
    middles = sorted((ring[:, 0].max() + ring[:, 0].min()) / 2 for ring in holes)
    assert [circle.get("r") for circle in drilled] == ["15"] * 3
    assert [float(circle.get("cx")) - float(drilled[1].get("cx")) for circle in drilled] == pytest.approx(
        middles
    )


@pytest.mark.parametrize("language", ["en", "cs"])
def test_a_hood_has_the_letters_of_its_own_language(fresh, language):
    import trimesh

    from hardware.rebuild import openscad
    from hardware.rebuild.printing import solid

    def top(mesh):
        return solid(mesh).slice(0.3)

    hood = top(trimesh.load_mesh(fresh / f"print/travel/hood-{language}.stl"))
    for other in ("en", "cs"):
        letters = top(openscad.mesh("travel", {"show": "letters", "language": other}))
        assert ((hood ^ letters).area() < 0.1) == (other == language)


def test_a_missing_program_is_named_in_one_line(tmp_path):
    done = rebuild("--out", tmp_path / "out", env={"PATH": str(tmp_path), "DISPLAY": ":0"})
    assert (done.returncode, done.stderr) == (2, "rebuild: install openscad first\n")
    assert not (tmp_path / "out").exists()
