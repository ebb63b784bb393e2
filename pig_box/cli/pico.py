"""`pig-box pico`: copies games from and to a Pico, and gives it its config."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

from pig_box.backups.automatic import reversible
from pig_box.cli.arguments import path_argument
from pig_box.cli.progress import Progress
from pig_box.cli.restore import way_back
from pig_box.core import wiring
from pig_box.core.store.files import number_of
from pig_box.host.config.load import read_config
from pig_box.host.staging import Track
from pig_box.pico.config import CONFIG, config_line
from pig_box.pico.mpy_files import not_installed

_ACTIONS = """pull DIR     copies the box's games into a data directory, and shows the errors that it noted
push DIR     puts them back, whole or not at all; DIR may also be a backup
config FILE  checks a config, and gives it to the box"""


def declare(parser: ArgumentParser) -> None:
    parser.epilog = _ACTIONS
    parser.add_argument("action", choices=("pull", "push", "config"))
    parser.add_argument("path", type=path_argument, metavar="DIR|FILE")
    parser.add_argument(
        "--port", metavar="PORT", help="such as /dev/ttyACM0 or COM3 (default: the only Pico)"
    )


def main(args: Namespace) -> None:
    if not find_spec("mpremote"):
        raise not_installed("mpremote, which talks to a Pico,")
    with closing(Progress()) as progress:
        action = {"pull": _pull, "push": _push, "config": _configure}[args.action]
        print(action(args.path, args.port, progress.track))


def _pull(data: Path, port: str | None, track: Track) -> str:
    from pig_box.pico.connection import connect
    from pig_box.pico.transfer import fetch, pull, stored_files

    with connect(port) as pico, reversible(data, "pull", track) as change:
        here = stored_files(change.storage)
        box, errors = fetch(pico, here, track), pico.errors()
        pull(box, here, change.storage)
    journals = sum(number_of(name) > 0 for name in box)
    copied = (
        f"Copied the Pico's games to {data}, with the moves of {journals}."
        if box
        else "The Pico has no games."
    )
    if change.kept and here:
        copied += "\n" + way_back(data, "restore", str(change.kept))
    return copied + (f"\nIt has noted these errors, the newest last:\n{errors}" if errors else "")


def _push(data: Path, port: str | None, track: Track) -> str:
    from pig_box.pico.connection import connect
    from pig_box.pico.transfer import push, read_directory

    files = read_directory(data)
    with connect(port) as pico:
        pushed = push(pico, files, track)
    rest = (
        f" The moves of {pushed.left_out} older ones did not fit, and stay in {data}."
        if pushed.left_out
        else ""
    )
    return f"The Pico has the games of {data}, with the moves of {pushed.journals}.{rest}"


def _configure(file: Path, port: str | None, track: Track) -> str:
    from pig_box.pico.connection import connect

    line = config_line(read_config(file, wiring.PICO))
    with connect(port) as pico:
        pico.make_directory("pig_box")
        pico.write("/" + CONFIG, line)
    return f"The Pico has the config of {file}."
