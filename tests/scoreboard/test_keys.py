"""A scoreboard shows nothing without a key."""

import json
import re
import socket
import stat
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import zxingcpp
from PIL import Image
from starlette.routing import Mount

from pig_box.host.directory import Directory
from pig_box.pi.qr_codes import read_qr_codes
from pig_box.scoreboard import address
from pig_box.scoreboard.access import Hotspot, new_access, parse_access
from pig_box.scoreboard.address import Address
from pig_box.scoreboard.app import build_app
from pig_box.scoreboard.qr_codes import panel_codes
from tests.pi.rig import eventually
from tests.scoreboard.rig import KEYS, ON_A_NETWORK, Scoreboard, key_file
from tests.table import Table

HOTSPOT = Hotspot("Pig Box 1234", "abcdefghjkmn", "10.42.0.1")
NAMES = ("Bohuslava", "Zdislav")
DOWNLOADS = {"/games.csv", "/backup.zip"}
NO_DELAY = "from pig_box.scoreboard import auth; auth.WRONG_KEY_SECONDS = 0"


def answer(scoreboard, path, **headers):
    """The status, and all that came back. Of a stream, that is its first event."""
    with scoreboard.ask("GET", path, **headers) as response:
        is_stream = "event-stream" in response.getheader("Content-Type", "")
        body = response.readline() if is_stream else response.read()
        return response.status, f"{response.headers}{body.decode(errors='replace')}"


def cookie_for(scoreboard, key):
    with scoreboard.ask("GET", f"/?key={key}") as response:
        return response.getheader("Set-Cookie").partition(";")[0]


def scan(modules):
    size = len(modules)
    picture = Image.new("L", (size + 8, size + 8), 255)
    picture.paste(
        Image.frombytes("L", (size, size), bytes(255 * (not dark) for row in modules for dark in row)), (4, 4)
    )
    return zxingcpp.read_barcode(picture.resize((4 * picture.width,) * 2, Image.Resampling.NEAREST)).text


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    home = tmp_path_factory.mktemp("network")
    (home / "games").mkdir()
    table = Table(Directory(home / "games")).set(names=list(NAMES), target=10, drinks="sip")
    table.press("2 roll 6 6 bank", "roll 4")
    with Scoreboard(home / "games") as scoreboard:
        yield scoreboard.start(*ON_A_NETWORK, *key_file(home), "--quiet", first=NO_DELAY)
        scoreboard.process.terminate()
        log = scoreboard.first_line + "".join(scoreboard.process.communicate(timeout=60))
    assert KEYS.table not in log
    assert KEYS.keeper not in log


@pytest.fixture(scope="module")
def routes(site):
    """Taken from the application itself, so that a new route cannot be forgotten here."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        routes = build_app(site.data, KEYS, Address(listener)).routes
    paths = [route.path + ("/site.css" if isinstance(route, Mount) else "") for route in routes]
    assert set(paths) > DOWNLOADS
    return [re.sub("{.*}", "1", path) for path in paths]


def test_with_no_key_or_a_wrong_one_every_route_shows_only_the_form(site, routes):
    forms = set()
    for path in *routes, "/no-such-page", "/games/":
        for query, cookie in (
            ("", ""),
            ("?key=", "pig-box="),
            ("?key=48151624", ""),
            ("?key=%C5%BE%00", "pig-box=ž".encode().decode("latin-1")),
            ("", f"pig-box={KEYS.table}"),  # or a cookie would be a way to guess without delay
        ):
            with site.ask("GET", path + query, Cookie=cookie) as response:
                assert (response.status, response.getheader("Set-Cookie")) == (401, None), path
                forms.add(response.read().decode())
    assert sorted("That is not the key" in form for form in forms) == [False, True]
    for form in forms:
        assert 'name="key"' in form
        assert "stay connected" in form
        assert not [secret for secret in (*NAMES, *KEYS[:2]) if secret in form]


def test_the_tables_key_opens_all_but_the_downloads_and_the_keepers_key_is_on_no_page(site, routes):
    table, keeper = cookie_for(site, KEYS.table), cookie_for(site, KEYS.keeper)
    for path in routes:
        for query, cookie, is_keeper in (
            (f"?key={KEYS.table}", "", False),
            ("", table, False),
            (f"?key={KEYS.keeper}", "", True),
            (f"?key={KEYS.table}", keeper, True),
        ):
            status, text = answer(site, path + query, Cookie=cookie)
            assert status == (200 if is_keeper or path not in DOWNLOADS else 403), path
            assert KEYS.keeper not in text
            assert status == 200 or NAMES[0] not in text


def test_a_browser_does_not_keep_the_keepers_key_in_its_address_bar(site):
    with site.ask("GET", f"/games.csv?delimiter=%3B&key={KEYS.keeper}", Accept="text/html") as response:
        assert (response.status, response.getheader("Location")) == (303, "./games.csv?delimiter=%3B")
        assert "HttpOnly" in response.getheader("Set-Cookie")


def test_a_key_may_be_typed_with_spaces_and_capitals_under_any_name_of_the_box(site):
    for host in "pigbox.fritz.box:8101", "pigbox.localdomain", "pub.example":
        assert answer(site, "/status.json?key=4815+1623+", Host=host)[0] == 200
        assert answer(site, f"/backup.zip?key={KEYS.keeper.capitalize()}", Host=host)[0] == 200


def test_on_loopback_it_needs_a_key_too_and_prints_both(scoreboard, table, tmp_path):
    table.press("2 roll 4")
    scoreboard.start(*key_file(tmp_path))
    for path in "/", "/status.json", *DOWNLOADS:
        assert answer(scoreboard, path)[0] == 401
    printed = scoreboard.first_line + scoreboard.process.stdout.readline()
    for path, query in zip(("/status.json", "/backup.zip"), re.findall(r"\?key=\w+", printed), strict=True):
        assert answer(scoreboard, path + query)[0] == 200


@pytest.mark.long
def test_guesses_are_slowed_down_even_side_by_side_and_those_who_are_in_go_on(scoreboard, tmp_path):
    scoreboard.start(*ON_A_NETWORK, *key_file(tmp_path))
    cookie, began = cookie_for(scoreboard, KEYS.table), time.monotonic()
    with ThreadPoolExecutor(8) as guessers:
        guesses = [guessers.submit(answer, scoreboard, f"/?key=1000000{digit}") for digit in range(8)]
        assert answer(scoreboard, "/", Cookie=cookie)[0] == 200
    statuses = [guess.result()[0] for guess in guesses]
    assert set(statuses) <= {401, 503}
    assert time.monotonic() - began >= statuses.count(401) >= 4


def test_the_first_run_makes_the_keys_and_only_new_keys_replaces_them(scoreboard, tmp_path):
    def start(*arguments):
        scoreboard.start(*ON_A_NETWORK, "--keys", file, *arguments, first=NO_DELAY)
        return re.findall(r"key=(\w+)", scoreboard.first_line + scoreboard.process.stdout.readline())

    file = tmp_path / "settings" / "keys.json"
    table, keeper = start()
    assert (re.fullmatch(r"\d{8}", table)[0], keeper) == parse_access(file.read_text())[:2]
    assert sys.platform == "win32" or stat.S_IMODE(file.stat().st_mode) == 0o600
    cookie = cookie_for(scoreboard, table)
    scoreboard.kill()
    assert start() == [table, keeper]
    assert answer(scoreboard, "/", Cookie=cookie)[0] == 200
    scoreboard.kill()
    assert {table, keeper}.isdisjoint(start("--new-keys"))
    assert answer(scoreboard, f"/?key={table}", Cookie=cookie)[0] == 401
    assert list(scoreboard.data.iterdir()) == []


def test_the_boxs_codes_follow_the_address_and_open_the_page(scoreboard, tmp_path):
    def codes():
        return [(kind, lines, scan(modules)) for kind, lines, modules in read_qr_codes(tmp_path / "codes")]

    (tmp_path / "address").write_text("192.168.178.123")
    moving = (
        "from pig_box.scoreboard import address, qr_codes; qr_codes.CHECK_SECONDS = 0.05\n"
        f"address.own_addresses = lambda: open({str(tmp_path / 'address')!r}).read().split()"
    )
    scoreboard.start(*ON_A_NETWORK, *key_file(tmp_path), "--qr-codes", tmp_path / "codes", first=moving)
    where = f"192.168.178.123:{scoreboard.port}"
    assert codes() == [
        ("address", [where, KEYS.table], f"http://{where}/?key={KEYS.table}"),
        ("keeper", [where, KEYS.keeper], f"http://{where}/?key={KEYS.keeper}"),
    ]
    assert answer(scoreboard, codes()[0][2].partition(where)[2])[0] == 200
    (tmp_path / "address").write_text("10.0.0.7")
    eventually(lambda: codes()[0][2].startswith("http://10.0.0.7:"))


def test_the_longest_codes_fit_the_panel_at_twice_their_size():
    codes = json.loads(panel_codes(new_access()._replace(hotspot=HOTSPOT), "http://192.168.178.123:65535/"))
    assert [(kind, len(rows) <= 29) for kind, _, rows in codes] == [
        ("wifi", True),
        ("address", True),
        ("keeper", True),
    ]


@pytest.mark.parametrize(
    ("ours", "host"),
    [([], "10.42.0.1"), (["192.168.1.5", "10.42.0.1"], "10.42.0.1"), (["192.168.1.5"], "192.168.1.5")],
)
def test_the_hotspots_address_counts_unless_the_box_is_only_on_another_network(monkeypatch, ours, host):
    monkeypatch.setattr(address, "own_addresses", lambda: ours)
    with socket.socket() as unbound:
        unbound.bind(("0.0.0.0", 0))
        assert Address(unbound, HOTSPOT).host() == host


def test_on_a_hotspot_the_phones_probes_are_led_to_the_form_and_get_no_key(scoreboard, tmp_path):
    portal = Scoreboard(None)
    with socket.create_server(("127.0.0.1", 0)) as free:
        portal.port = free.getsockname()[1]
    on_that_port = f"from pig_box.scoreboard import server; server.PORTAL_PORT = {portal.port}"
    scoreboard.start(*ON_A_NETWORK, *key_file(tmp_path, KEYS._replace(hotspot=HOTSPOT)), first=on_that_port)
    for path in "/generate_204", "/hotspot-detect.html", "/connecttest.txt", "/status.json":
        with portal.ask("GET", path, Host="probe.example") as response:
            assert (response.status, response.read()) == (302, b"")
            assert response.getheader("Location") == f"http://10.42.0.1:{scoreboard.port}/"
