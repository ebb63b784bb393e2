"""Past games, the files to save, and the promise that the scoreboard only reads."""

import csv
import io
import json
import os
import re
import zipfile
from urllib.parse import urljoin

import pytest
from PIL import Image

from pig_box.cli.main import main
from pig_box.host.directory import Directory
from tests.scoreboard.rig import AWKWARD_NAME, Page, Scoreboard
from tests.table import Table

# Notes every file that is opened, and whether for writing.
NOTE_FILES = """
import os, sys
log = os.open({!r}, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
def note(event, arguments):
    if event == "open" and not isinstance(arguments[0], int):
        writes = bool(arguments[2] & (os.O_WRONLY | os.O_RDWR | os.O_CREAT))
        os.write(log, f"{{writes}} {{os.path.realpath(arguments[0])}}\\n".encode())
sys.dont_write_bytecode = True
sys.addaudithook(note)
"""


def files_of(folder):
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.iterdir()}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Ada won game 1 and the awkward name game 3. Game 2 is unreadable, and game 4 is in play."""
    home = tmp_path_factory.mktemp("site")
    data = home / "games"
    data.mkdir()
    (home / "private.txt").write_text("not for visitors")
    table = Table(Directory(data)).set(names=["Ada", AWKWARD_NAME], target=10, drinks="sip")
    table.press("2 roll 6 6 bank", "roll 6 6 bank", "roll 3 1 next 6 5 bank", "roll 4")
    (data / "game-000002.txt").write_text("beer\n")
    before = files_of(data)
    with Scoreboard(data) as scoreboard:
        scoreboard.opened = home / "opened"
        yield scoreboard.start(first=NOTE_FILES.format(str(scoreboard.opened)))
        scoreboard.kill()
        assert scoreboard.process.stderr.read() == ""
    assert files_of(data) == before


def command(capsysbinary, data, name, *arguments):
    assert main([name, "--data", str(data), *arguments]) == 0
    return capsysbinary.readouterr().out


def test_status_and_csv_are_what_the_commands_print(site, capsysbinary):
    assert site.get("/status.json") == command(capsysbinary, site.data, "status", "--json")
    assert site.get("/games.csv") == command(capsysbinary, site.data, "export", "--format", "csv")
    rows = csv.DictReader(io.StringIO(site.get("/games.csv?delimiter=%3B").decode()), delimiter=";")
    assert {row["player"] for row in rows} == {"Ada", AWKWARD_NAME}


def test_a_damaged_game_hides_no_other(site):
    text = site.page("/games").text
    assert re.findall(r"Game (\d)", text) == ["4", "3", "1"]
    assert "Left out, as they cannot be read: 2" in text
    assert f"Game 3 · one die, to 10 {AWKWARD_NAME} 11 Ada 0" in text
    assert site.ask("GET", "/games/2").status == 500


@pytest.mark.parametrize("path", ["/", "/tonight", "/season", "/games", "/games/3", "/person/1", "/person/2"])
def test_a_name_stays_text(site, path):
    assert AWKWARD_NAME in site.page(path).names
    assert AWKWARD_NAME not in site.get(path).decode()


def test_a_name_stays_text_in_the_stream(site):
    assert AWKWARD_NAME in Page(next(site.events())["board"]).names


def test_every_link_works_and_no_request_writes_or_reads_beside_the_games(site):
    seen, waiting = set(), ["/"]
    while waiting:
        if (path := waiting.pop()) not in seen:
            seen.add(path)
            content = site.get(path)
            if ".png" in path:
                assert Image.open(io.BytesIO(content)).width >= 720
            elif "." not in path:
                links = Page(content.decode()).links
                assert all(link.startswith(("./", "../")) for link in links), path
                waiting += [urljoin(path, link).partition("#")[0] for link in links]
    assert {
        "/evening/1.png",
        "/season/1.png",
        "/person/2",
        "/games/1.png",
        "/games/3.png",
        "/backup.zip",
    } <= seen

    private = site.data.parent / "private.txt"
    for path in (
        *("/../private.txt", "/games/..%2F..%2Fprivate.txt", "/static/../app.py", "/static/%2e%2e/app.py"),
        *(f"/static/{private}", f"/static{'/..' * 12}{private}", "/static/%00", "/static/", "/settings.txt"),
        *("/games/0", "/games/99", "/games/-1", "/games/%C2%B2", f"/games/{'9' * 5000}", "/games/99.png"),
        *("/games?below=pig", "/games.csv?delimiter=pig", "/games/"),
        *("/evening/0", "/evening/9", "/evening/9.png", "/season/9", "/race/9.png", "/person/0", "/person/9"),
    ):
        assert site.ask("GET", path).status == 404, path
    for method in "POST", "PUT", "DELETE", "PATCH":
        assert site.ask(method, "/games/1").status == 405
    opened = [line.split(" ", 1) for line in site.opened.read_text().splitlines() if os.devnull not in line]
    assert ["False", str(site.data / "game-000001.txt")] in opened
    assert [path for writes, path in opened if writes == "True" or path == str(private)] == []


def test_the_backup_is_taken_by_import(site, tmp_path, capsysbinary):
    backup = tmp_path / "backup.zip"
    backup.write_bytes(site.get("/backup.zip"))
    assert zipfile.ZipFile(backup).read("game-000003.txt") == (site.data / "game-000003.txt").read_bytes()
    main(["import", "--data", str(tmp_path / "new"), str(backup)])
    capsysbinary.readouterr()
    old, new = (command(capsysbinary, data, "stats", "--json") for data in (site.data, tmp_path / "new"))
    assert json.loads(new)["players"] == json.loads(old)["players"] != []


def test_a_download_has_its_date(site):
    for path in "/games.csv", "/backup.zip":
        name = site.ask("GET", path).getheader("Content-Disposition")
        assert re.fullmatch(
            r'attachment; filename="pig-box-(games|backup)-20\d\d-\d\d-\d\d\.(csv|zip)"', name
        )


def test_a_backup_of_a_directory_that_is_gone_is_an_error(scoreboard, data):
    scoreboard.start()
    data.rmdir()
    with scoreboard.ask("GET", "/backup.zip") as response:
        assert (response.status, response.getheader("Content-Disposition")) == (500, None)
        assert str(data) not in response.read().decode()


def test_an_old_television_gets_no_style_or_script_that_it_cannot_read_and_refreshes_without_one(site):
    for style in "site", "live":
        rules = re.sub(r"(?s)/\*.*?\*/", "", site.get(f"/static/{style}.css").decode())
        assert not re.findall(r"grid|gap:|\b(?:min|max|clamp)\(|inset:|:is\(|:has\(", rules)
    for script in "follow", "awake":
        code = re.sub("//.*", "", site.get(f"/static/{script}.js").decode())
        assert not re.findall(r"=>|\?\.|\?\?|`|\b(?:const|let|async|import)\b", code)
    for path in "/", "/tonight", "/season":
        assert b'<noscript><meta http-equiv="refresh"' in site.get(path)
