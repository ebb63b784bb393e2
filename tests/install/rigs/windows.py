"""The commands that a builder runs on Windows, under Wine: pytest -n0 -s tests/install/rigs/windows.py

The project is checked out with Windows' line ends. Python is conda-forge's, so this needs micromamba.
"""

import json
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
import zipfile
from contextlib import suppress

import pytest

from pig_box.card import layout
from tests.install import imager, libraries
from tests.install.image import PROJECT, PYTHON, run
from tests.install.rigs.debian import debian, inside
from tests.scoreboard.rig import KEYS, key_file

_ENVIRONMENT = (
    *("HOME=/root", "LANG=C.UTF-8", "WINEDEBUG=-all", "PYTHONPATH=Z:/work/project;Z:/work/site"),
    *("WINEPATH=Z:/work/python/Library/bin;Z:/work/site/bin", "PATH=/usr/bin"),
    *("UV_OFFLINE=1", "UV_FIND_LINKS=Z:/work/wheels"),  # under Wine, uv cannot reach the network
)


class Windows:
    def __init__(self, root):
        self.root, self.work = root, root / "work"

    def command(self, *arguments):
        python = ("wine", "python/python.exe", "-m", "pig_box")
        return inside(self.root, "env", "-i", "--chdir=/work", *_ENVIRONMENT, *python, *arguments)

    def pig_box(self, *arguments):
        return run(*self.command(*arguments))


@pytest.fixture(scope="module")
def windows():
    windows = Windows(debian("wine", "--variant=apt", "--include=wine,wine64"))
    work = windows.work
    shutil.rmtree(work, ignore_errors=True)
    run(
        "git",
        "-C",
        PROJECT,
        "-c",
        "core.autocrlf=true",
        "checkout-index",
        "--all",
        f"--prefix={work}/project/",
    )
    run(
        *("micromamba", "create", "--yes", "--prefix", work / "python", "--platform=win-64", "--always-copy"),
        *("--channel=conda-forge", "python=3.12"),
    )
    run(
        *("uv", "pip", "install", "--python", sys.executable, "--target", work / "site", "--link-mode=copy"),
        *("--python-version=3.12", "--python-platform=x86_64-pc-windows-msvc"),
        *(
            "--requirement",
            PROJECT / "pyproject.toml",
            "--extra=card",
            "--extra=firmware",
            "--extra=scoreboard",
        ),
    )
    run(
        *(
            "uv",
            "tool",
            "run",
            "pip",
            "download",
            "--dest",
            work / "wheels",
            "--no-deps",
            "--only-binary=:all:",
        ),
        *(f"--python-version={PYTHON}", "--platform=manylinux_2_28_aarch64", "--requirement", libraries.FILE),
    )
    run(*inside(windows.root, "env", "-i", *_ENVIRONMENT, "sh", "-c", "wineboot --init; wineserver --wait"))
    return windows


def test_a_game_is_played_backed_up_and_restored(windows):
    windows.pig_box("press", "--data", "games", "--png", "panel.png", "2", "roll", "6", "6", "bank")
    windows.pig_box("backup", "backup.zip", "--data", "games")
    windows.pig_box("restore", "backup.zip", "--data", "restored")
    status = json.loads(windows.pig_box("status", "--json", "--data", "restored"))
    assert [player["score"] for player in status["players"]] == [12, 0]


@pytest.mark.parametrize("command", ["sim --no-browser", "scoreboard --keys keys.json"])
def test_a_page_is_served(windows, command):
    key_file(windows.work)
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    server = subprocess.Popen(
        windows.command(*command.split(), "--data", "games", "--port", str(port)), stdin=subprocess.DEVNULL
    )
    address = f"http://127.0.0.1:{port}/?key={KEYS.table}"
    page, deadline = b"", time.monotonic() + 300
    try:
        while not page and server.poll() is None and time.monotonic() < deadline:
            time.sleep(1)
            with (
                suppress(OSError),
                urllib.request.urlopen(address) as answer,
            ):
                page = answer.read()
    finally:
        server.kill()
        server.wait()
    assert b"<html" in page


def test_the_picos_files_are_written(windows):
    windows.pig_box("firmware", "--out", "pico-files")
    assert list((windows.work / "pico-files").rglob("*.mpy"))


def test_a_card_is_prepared_twice_with_the_pis_line_ends_and_libraries(windows):
    folder = imager.write_lite(windows.work / "bootfs") / layout.FOLDER
    for _ in range(2):
        windows.pig_box("card", "bootfs", "--hotspot")
    assert b"\r" not in (folder / "systemd/start.sh").read_bytes()
    with zipfile.ZipFile(folder / layout.PROGRAM) as program:
        assert b"\r" not in program.read("systemd/report.sh")
    with zipfile.ZipFile(folder / layout.libraries_name(PYTHON)) as carried:
        assert "PIL/_imaging.cpython-313-aarch64-linux-gnu.so" in carried.namelist()
