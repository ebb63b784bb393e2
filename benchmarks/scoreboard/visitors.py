"""The scoreboard as a process, and its visitors. All of it is on loopback."""

import http.client
import os
import re
import selectors
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from multiprocessing import get_context
from multiprocessing.synchronize import Event
from pathlib import Path

from pig_box.host.listening import LOOPBACK
from pig_box.scoreboard.access import Access, access_text
from pig_box.scoreboard.auth import cookie_secret

PAGES = 50
_LOWEST_PRIORITY = 19
_PATIENCE_SECONDS = 300
_LONGEST_VISIT_SECONDS = 1200
_END_OF_A_BOARD = b'"}\n\n'
_KEYS = Access("12345678", "keeperofthebench")
_COOKIE = f"pig-box={cookie_secret(_KEYS, _KEYS.keeper)}"


class Scoreboard:
    def __init__(self, data: Path) -> None:
        command = [sys.executable, "-m", "pig_box", "scoreboard", "--port", "0", "--data", str(data)]
        keys = data.with_name("keys.json")
        keys.write_text(access_text(_KEYS))
        command += ["--keys", str(keys)]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        assert self._process.stdout
        self.port = int(re.findall(r":(\d+)/", self._process.stdout.readline())[0])

    def peak_mb(self) -> float:
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6

    def cpu_seconds(self) -> float:
        user, system = Path(f"/proc/{self._process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()


class Pages:
    """As many streams as open pages would hold. They read all that comes, and draw nothing."""

    def __init__(self, port: int) -> None:
        self._selector = selectors.DefaultSelector()
        self._sockets = ExitStack()
        for _ in range(PAGES):
            page = self._sockets.enter_context(socket.create_connection((LOOPBACK, port)))
            page.sendall(f"GET /events HTTP/1.1\r\nHost: localhost\r\nCookie: {_COOKIE}\r\n\r\n".encode())
            self._selector.register(page, selectors.EVENT_READ, page)
        self.wait_for_a_board()

    def read(self, seconds: float) -> set[socket.socket]:
        """The pages that have just got the end of a board."""
        ready = [key.data for key, _ in self._selector.select(seconds)]
        return {page for page in ready if _END_OF_A_BOARD in page.recv(1 << 20)}

    def wait_for_a_board(self) -> None:
        served: set[socket.socket] = set()
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while len(served) < PAGES:
            served |= self.read(1)
            if time.monotonic() > deadline:
                raise RuntimeError(f"a move reached only {len(served)} pages")

    def close(self) -> None:
        self._selector.close()
        self._sockets.close()


def fetch(port: int, path: str) -> bytes:
    with closing(http.client.HTTPConnection(LOOPBACK, port, timeout=_PATIENCE_SECONDS)) as connection:
        connection.request("GET", path, headers={"Cookie": _COOKIE})
        response = connection.getresponse()
        if response.status != http.HTTPStatus.OK:
            raise RuntimeError(f"{path} was answered with {response.status}")
        return response.read()


@contextmanager
def watching(port: int) -> Iterator[None]:
    with _beside(partial(_watch, port)):
        yield


@contextmanager
def downloading(port: int) -> Iterator[None]:
    """Someone asks for the CSV of all games, again and again: the most work that a visitor can cause."""
    with _beside(partial(_download, port)):
        yield


@contextmanager
def _beside(visit: Callable[[Event], None]) -> Iterator[None]:
    """In a process of its own that gives way to all others: a real phone takes no time from the box."""
    context = get_context("spawn")
    begun = context.Event()
    process = context.Process(target=visit, args=(begun,), daemon=True)
    process.start()
    try:
        assert process.pid
        os.setpriority(os.PRIO_PROCESS, process.pid, _LOWEST_PRIORITY)
        if not begun.wait(_PATIENCE_SECONDS):
            raise RuntimeError("a visitor did not get in")
        yield
        if not process.is_alive():
            raise RuntimeError("a visitor left early")
    finally:
        process.kill()
        process.join()


def _watch(port: int, begun: Event) -> None:
    pages, deadline = Pages(port), time.monotonic() + _LONGEST_VISIT_SECONDS
    begun.set()
    while time.monotonic() < deadline:
        pages.read(1)


def _download(port: int, begun: Event) -> None:
    deadline = time.monotonic() + _LONGEST_VISIT_SECONDS
    begun.set()
    while time.monotonic() < deadline:
        fetch(port, "/games.csv")
