"""Trial starts of a new release, which has to pass them before it replaces the one in use."""

import http.client
import os
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from pig_box.installer.machine import Failure
from pig_box.scoreboard.access import access_text, new_access

_SECONDS = 180
_POLL_SECONDS = 0.2
_NOBODY = 65534


def start_box(program: Path) -> None:
    """Starts the service on mock pins, with no games and no config, and waits until it reports ready."""
    with _scratch() as scratch, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(str(scratch / "notify"))
        listener.setblocking(False)
        (scratch / "notify").chmod(0o666)
        (scratch / "empty.toml").touch()
        _start(
            "program",
            [program, "run", "--data", scratch / "games", "--config", scratch / "empty.toml"],
            scratch,
            lambda: b"READY=1" in listener.recv(4096),
        )


def start_scoreboard(program: Path) -> None:
    """Starts it on loopback, and waits until it serves its first page."""
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port, access = unused.getsockname()[1], new_access()

    def serves_a_page() -> bool:
        with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=_SECONDS)) as connection:
            connection.request("GET", f"/?key={access.table}")
            return connection.getresponse().status == http.HTTPStatus.OK

    with _scratch() as scratch:
        (scratch / "keys.json").write_text(access_text(access))
        (scratch / "keys.json").chmod(0o644)  # the trial runs as another user
        files = ["--data=games", "--keys=keys.json", "--qr-codes=qr-codes.json"]
        _start(
            "scoreboard",
            [program, "scoreboard", "--quiet", *files, "--port", str(port)],
            scratch,
            serves_a_page,
        )


@contextmanager
def _scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        if user := _user():
            os.chown(folder, user, user)
        yield Path(folder)


def _user() -> int | None:
    """As nobody, a trial cannot reach the panel or the number pad of the box that is running."""
    return None if os.geteuid() else _NOBODY


def _start(name: str, command: list[Path | str], scratch: Path, is_ready: Callable[[], bool]) -> None:
    """`is_ready` raises OSError while there is no answer yet."""
    log, user = scratch / "log", _user()
    with log.open("wb") as output:
        process = subprocess.Popen(
            command,
            env={**os.environ, "GPIOZERO_PIN_FACTORY": "mock", "NOTIFY_SOCKET": str(scratch / "notify")},
            cwd=scratch,
            stdout=output,
            stderr=output,
            user=user,
            group=user,
            extra_groups=[] if user else None,
        )
    try:
        deadline = time.monotonic() + _SECONDS
        while process.poll() is None and time.monotonic() < deadline:
            try:
                if is_ready():
                    return
                break
            except (OSError, http.client.HTTPException):
                time.sleep(_POLL_SECONDS)
        time.sleep(_POLL_SECONDS)  # a server logs its fault only after it has answered
    finally:
        process.kill()
        process.wait()
    last_line = log.read_text(errors="replace").strip().rpartition("\n")[2] or "no message"
    raise Failure(f"the new {name} does not start ({last_line}). The box is as it was")
