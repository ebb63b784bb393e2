"""The docs' examples run, and their links lead somewhere."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pig_box.cli.main import parse

ROOT = Path(__file__).parents[2]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("hardware/*.md"))]
NEED_A_BOARD_OR_A_PERSON = {
    "run",
    "sim",
    "doctor",
    "firmware",
    "card",
    "pico",
    "scoreboard",
}  # each has tests of its own


def blocks(page, language):
    return re.findall(rf"^ *```{language}\n(.*?)^ *```", page.read_text(encoding="utf-8"), re.M | re.S)


def page_id(page):
    return str(page.relative_to(ROOT))


@pytest.fixture
def shell(tmp_path):
    (tmp_path / "tests").symlink_to(ROOT / "tests")  # for the sample games
    shutil.copytree(ROOT / "tests/samples/format-2", tmp_path / "games")  # as if pulled from a Pico
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "XDG_DATA_HOME": str(tmp_path), "PYTHONUTF8": "1"}

    def run(line):
        result = subprocess.run(
            line, shell=True, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8"
        )
        assert result.returncode == 0, (line, result.stderr)
        return result.stdout

    return run


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "console")], ids=page_id)
def test_a_console_example_prints_what_the_page_shows(page, shell):
    for block in blocks(page, "console"):
        for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
            line, _, shown = example.partition("\n")
            assert shell(line) == shown, line


def shell_examples():
    for page in PAGES:
        for line in "".join(blocks(page, "sh")).splitlines():
            found = re.match(r"\s*(?:sudo |uv run (?:--\S+ \S+ )?)*(pig-box .*)", line)
            if found:
                yield found[1]


@pytest.mark.parametrize("line", sorted(set(shell_examples())))
def test_a_shell_example_is_a_command_that_works(line, shell):
    arguments = shlex.split(re.split(r" [>|&]", line)[0], comments=True)[1:]
    args = parse(arguments)
    if args.command not in NEED_A_BOARD_OR_A_PERSON:
        sample = " --data tests/samples/format-1" if "data" in args and "--data" not in arguments else ""
        shell(line.replace(args.command, args.command + sample, 1))


@pytest.mark.parametrize("page", PAGES + sorted(ROOT.glob("benchmarks/*/README.md")), ids=page_id)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text(encoding="utf-8")):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings], (
                link
            )


@pytest.mark.system
def test_each_players_guide_prints_on_one_page(program, tmp_path):
    from tools.guides import typeset

    guides = typeset(program("chromium"), tmp_path)
    assert [len(re.findall(rb"/Type /Page\b", guide.read_bytes())) for guide in guides] == [1] * 4
