"""`pig-box sim`: the box in a browser."""

import os
import signal
import sys
import threading
import webbrowser
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack, suppress
from pathlib import Path

from pig_box.cli.arguments import add_data
from pig_box.cli.scoreboard import needing_the_extra
from pig_box.errors import NOT_SAVED, Problem
from pig_box.host.listening import LOOPBACK, listen
from pig_box.host.lock import hold
from pig_box.host.web import serving, wait_for
from pig_box.scoreboard.access import link, new_access
from pig_box.sim.server import build_app
from pig_box.sim.simulated import SimulatedBox

DEFAULT_PORT = 8100


def declare(parser: ArgumentParser) -> None:
    add_data(parser)
    parser.add_argument("--port", type=int, metavar="N", help="the port on loopback; 0 takes any free one")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def main(args: Namespace) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    with ExitStack() as parts:
        listener = parts.enter_context(listen(LOOPBACK, args.port, DEFAULT_PORT))
        port = listener.getsockname()[1]
        directory = parts.enter_context(hold(args.data, "sim"))
        box = SimulatedBox(directory)
        parts.callback(box.plug, False)
        box.plug(True)
        with suppress(KeyboardInterrupt), ExitStack() as servers:
            scoreboard = _start_scoreboard(servers, port + 1, directory.path)
            server = servers.enter_context(serving(build_app(box, scoreboard), listener))
            url = link(LOOPBACK, port)
            print(f"Pig Box is at {url}\nGames are kept in {directory.path}. Ctrl+C stops.", flush=True)
            if not args.no_browser and _has_desktop():
                threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
            wait_for(server)
    if box.lost_moves:
        raise Problem(f"the last moves were not saved to {directory.path}: {box.lost_moves}", NOT_SAVED)


def _start_scoreboard(servers: ExitStack, usual_port: int, data: Path) -> str | Problem:
    """Its address with a key for this run, or why there is none."""
    try:
        with needing_the_extra():
            from pig_box.scoreboard.server import running
    except Problem as problem:
        return problem
    listener = servers.enter_context(listen(LOOPBACK, None, usual_port))
    access = new_access()
    servers.enter_context(running(listener, data, access))
    return link(LOOPBACK, listener.getsockname()[1], access.keeper)


def _has_desktop() -> bool:
    """Without one, a text browser would take over the terminal."""
    return sys.platform in ("win32", "darwin") or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    )
