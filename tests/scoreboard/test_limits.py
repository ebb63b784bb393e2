"""Visitors who are too many, too slow or too wordy, against a scoreboard of the test's own."""

import http.client
import socket
from contextlib import ExitStack, suppress

import pytest

from pig_box.host.web import REQUEST_BYTES
from pig_box.scoreboard.limits import DOWNLOADS, LIVE_PAGES, Busy, ConcurrencyLimit, Limit
from tests.pi.rig import eventually
from tests.scoreboard.rig import KEEPERS_COOKIE, Page

LIMITS = "from pig_box.scoreboard import limits\nfrom pig_box.host import web\n"
ENDLESS_BACKUP = """
import itertools
from pig_box.scoreboard import archive
archive.backup_chunks = lambda data: itertools.repeat(bytes(100_000))
"""


@pytest.fixture
def connect(scoreboard):
    with ExitStack() as open_ones:

        def connect(request=""):
            connection = open_ones.enter_context(socket.create_connection(("127.0.0.1", scoreboard.port), 60))
            connection.sendall(request.encode())
            return connection

        yield connect


def get(path):
    return f"GET {path} HTTP/1.1\r\nHost: localhost\r\nCookie: {KEEPERS_COOKIE}\r\n\r\n"


def status_of(connection):
    return int(connection.recv(12, socket.MSG_WAITALL)[9:])


def is_closed(connection):
    with suppress(ConnectionResetError):
        return connection.recv(1) == b""
    return True


def test_no_address_can_take_every_place():
    def gets_in(address):
        with suppress(Busy):
            slots.enter_context(limit.slot({"client": (address, 1)}))
            return True
        return False

    limit, slots = ConcurrencyLimit(Limit(3, 2)), ExitStack()
    assert [gets_in(address) for address in "aaabc"] == [True, True, False, True, False]
    slots.close()
    assert gets_in("c")


def test_past_each_limit_a_visitor_is_refused_and_the_others_go_on(scoreboard, connect, table):
    table.press("2 roll")
    watching = scoreboard.start().events()
    next(watching)

    assert status_of(connect("GET /" + "x" * REQUEST_BYTES)) == 431
    assert status_of(connect("pig\r\n\r\n")) == 400

    pages = [connect(get("/events")) for _ in range(LIVE_PAGES.per_address - 1)]
    assert {status_of(page) for page in pages} == {200}
    refused = scoreboard.ask("GET", "/events")
    assert (refused.status, refused.getheader("Retry-After")) == (503, "5")
    pages.pop().close()
    eventually(lambda: scoreboard.ask("GET", "/events").status == 200)

    for _ in range(150):
        connect("GET / HT")
    assert "Now throwing" in scoreboard.page("/").text

    table.press("6")
    assert "6 this round" in Page(next(watching)["board"]).text


@pytest.mark.long
def test_those_who_never_ask_are_cut_off_and_a_quiet_stream_is_not(scoreboard, connect, table):
    scoreboard.start(first=LIMITS + "web.REQUEST_SECONDS = 1")
    watching = scoreboard.events()
    next(watching)
    assert is_closed(connect("GET / HT"))
    assert is_closed(connect())
    table.press("2 roll")
    assert any("Now throwing" in event["board"] for event in watching)


@pytest.mark.long
def test_stalled_downloads_hold_up_nobody(scoreboard, connect, table):
    table.press("2 roll 6")
    scoreboard.start(first=ENDLESS_BACKUP + LIMITS + "web.STALLED_SECONDS = 600")
    stalled = [connect(get("/backup.zip")) for _ in range(DOWNLOADS.per_address)]
    assert {status_of(download) for download in stalled} == {200}
    assert scoreboard.ask("GET", "/backup.zip").status == 503
    assert "Game 1" in scoreboard.page("/games").text
    assert "6 this round" in Page(next(scoreboard.events())["board"]).text


@pytest.mark.long
def test_a_stalled_download_is_cut_off_and_never_passes_for_a_whole_one(scoreboard):
    tight = "web.STALLED_SECONDS = 0.2; limits.DOWNLOADS = limits.Limit(1, 1)"
    scoreboard.start(first=ENDLESS_BACKUP + LIMITS + tight)
    stalled = scoreboard.ask("GET", "/backup.zip")
    assert stalled.status == 200
    eventually(lambda: scoreboard.ask("GET", "/games.csv").status == 200)
    with pytest.raises((http.client.IncompleteRead, ConnectionResetError)):
        stalled.read()
