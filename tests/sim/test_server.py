import json
import os
import re
import signal
import socket
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from pig_box.core.outputs import TUNES
from pig_box.host.listening import LOOPBACK, listen
from tests.pi.rig import eventually
from tests.table import Table


def shows(sim, frame):
    return eventually(lambda: next(sim.views())["frame"] == frame)


def at_table(*keys):
    table = Table(has_piezo=True)
    table.press(*keys)
    return table


def test_the_shortest_clicks_all_count_and_the_stream_shows_the_panel_and_the_tunes(sim):
    sim.start().press("3 roll 6 6 5")
    assert shows(sim, at_table("3 roll 6 6 5").frame)
    views = sim.views()
    next(views)
    sim.press("bank")
    bank = [list(note) for note in TUNES["bank"]]
    assert any(view["tune"] == bank for view in views)


@pytest.mark.long
def test_the_cable_can_be_pulled_and_the_game_goes_on(sim):
    sim.start().press("2 roll 6")
    eventually(lambda: sim.status()["round"] == 6)
    sim.post("/unplug", "/unplug")
    view = next(sim.views())
    assert (view["on"], view["frame"], view["text"]) == (False, bytes(1024), [])
    sim.press("1")
    sim.post("/plug", "/plug")
    sim.press("5")
    assert shows(sim, at_table("2 roll 6 5").frame)


@pytest.mark.long
def test_power_off_switches_only_the_simulated_box_off(sim, tmp_path, monkeypatch):
    monkeypatch.setenv("PIG_BOX_POWER_OFF_FILE", str(tmp_path / "power-off"))
    sim.start().press("2 roll 6 # 7 roll")
    assert any(not view["on"] for view in sim.views())
    assert not (tmp_path / "power-off").exists()
    sim.post("/plug")
    assert shows(sim, at_table("2 roll 6").frame)


def test_it_answers_only_its_own_page(sim):
    sim.start()
    ours = f"localhost:{sim.port}"
    assert sim.ask("GET", "/", Host=ours).status == 200
    assert sim.ask("POST", "/release", Host=ours, Origin=f"http://{ours}").status == 204
    for headers in (
        {"Host": f"pub.example:{sim.port}"},
        {"Host": f"pub.example:{sim.port}", "Origin": f"http://pub.example:{sim.port}"},
        {"Host": ""},
        {"Origin": "http://pub.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ):
        for method, path in (("GET", "/"), ("GET", "/events"), ("POST", "/down/roll"), ("POST", "/unplug")):
            assert sim.ask(method, path, **headers).status == 403
    for method, path in (("GET", "/down/roll"), ("GET", "/../server.py"), ("POST", "/down/E"), ("POST", "/")):
        assert sim.ask(method, path).status in (404, 405)
    assert sim.status()["phase"] == "setup"


def test_it_takes_a_free_port_if_the_usual_one_is_taken():
    with listen(LOOPBACK, 0, 0) as first, listen(LOOPBACK, None, first.getsockname()[1]) as second:
        assert second.getsockname()[1] != first.getsockname()[1]


@pytest.mark.skipif(sys.platform == "win32", reason="signals")
def test_it_says_so_if_it_stops_with_moves_that_were_not_saved(sim):
    sim.start().press("2 roll 6")
    eventually(lambda: sim.status()["round"] == 6)
    journal = sim.data / "game-000001.txt"
    journal.unlink()
    journal.mkdir()
    sim.press("5")
    eventually(lambda: "NOT SAVED" in " ".join(next(sim.views())["text"]))
    sim.process.terminate()
    assert "the last moves were not saved" in sim.process.communicate(timeout=60)[1].splitlines()[-1]
    assert sim.process.returncode == 1


@pytest.mark.long
def test_a_port_that_cannot_be_had_gets_one_line_and_changes_nothing(sim):
    with socket.create_server(("127.0.0.1", 0)) as other:
        for port, cause in ((other.getsockname()[1], "it is taken"), (70000, "70000"), ("pig", "pig")):
            process = sim.launch("--no-browser", "--port", str(port))
            (line,) = process.communicate(timeout=60)[1].splitlines()
            assert cause in line
            assert process.returncode == 2
    assert not sim.data.exists()


def test_it_leads_to_a_scoreboard_of_its_own_games(sim):
    sim.start().press("2 roll 6 5")
    scoreboard = sim.ask("GET", "/scoreboard").getheader("Location")
    assert scoreboard.startswith("http://127.0.0.1:")
    straight = build_opener(ProxyHandler({}))
    eventually(lambda: json.load(straight.open(scoreboard.replace("?", "status.json?")))["round"] == 11)


@pytest.mark.long
def test_without_the_scoreboards_extra_it_plays_and_the_link_says_what_to_install(sim):
    sim.start(first="import sys; sys.modules['jinja2'] = None").press("2 roll 6")
    eventually(lambda: sim.status()["round"] == 6)
    (line,) = sim.ask("GET", "/scoreboard").read().decode().splitlines()
    assert "[scoreboard]" in line


@pytest.mark.long
def test_a_second_simulator_on_the_same_games_is_refused(sim):
    second = sim.start().launch("--no-browser", "--port", "0")
    (line,) = second.communicate(timeout=60)[1].splitlines()
    assert "held by pig-box sim" in line


@pytest.mark.skipif(sys.platform == "win32", reason="signals and shell scripts")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.long
def test_it_opens_the_browser_and_stops_without_a_word(sim, tmp_path, number):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    browser.chmod(0o755)
    process = sim.launch("--port", "0", env={**os.environ, "BROWSER": str(browser)})
    url = re.search(r"http\S+", process.stdout.readline()).group()
    eventually(lambda: opened.exists() and opened.read_text() == url + "\n")
    process.send_signal(number)
    assert (process.communicate(timeout=60)[1], process.returncode) == ("", 0)


@pytest.mark.skipif(sys.platform == "win32", reason="signals")
def test_a_stop_stores_the_result_of_an_unfinished_game(sim):
    sim.start().press("2 roll 6 bank")
    eventually(lambda: sim.status()["players"][0]["score"] == 6)
    sim.process.terminate()
    assert sim.process.wait(60) == 0
    (sim.data / "game-000001.txt").unlink()
    assert re.search(rb"Player 1 +6 +unfinished", sim.command("history"))
