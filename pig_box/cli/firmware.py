"""`pig-box firmware`: writes the files to copy onto a Pico 2."""

import shutil
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from pig_box.cli.arguments import add_config, path_argument
from pig_box.core import wiring
from pig_box.errors import NOT_SAVED, Problem
from pig_box.host.config.load import read_config
from pig_box.pico.config import CONFIG, config_line
from pig_box.pico.mpy_files import PREPARE, command_line, program

_COPIED = ("firmware", "pig_box", "main.py")
_TABLES = "pig_box/tables"  # written first, so it marks a directory as ours


def declare(parser: ArgumentParser) -> None:
    add_config(parser)
    parser.add_argument("--out", type=path_argument, required=True, metavar="DIR", help="where to write them")


def main(args: Namespace) -> None:
    config = {CONFIG: config_line(read_config(args.config, wiring.PICO))} if args.config else {}
    files = config | program()
    try:
        _refuse_strangers(args.out)
        _write(args.out, files)
    except (NotADirectoryError, FileExistsError):
        raise Problem(
            f"cannot write to {args.out}: it is not a directory. Name another with --out."
        ) from None
    except OSError as error:
        raise Problem(f"cannot write to {args.out}: {error.strerror}", NOT_SAVED) from None
    print("A first Pico takes the UF2 instead of these files: see docs/pico.md.")
    print("Plug in a Pico 2 that has MicroPython, and run this command. Games already on it stay.")
    print(copy_command(args.out))


def copy_command(out: Path) -> str:
    """Removes the old program, copies the new one, lets it check the board's MicroPython, and starts it."""
    place = _place(out)
    copy: tuple[str | Path, ...] = ("cp", "-r", *(place / name for name in _COPIED), ":")
    return _mpremote("run", place / PREPARE, "+", *copy, "+", "exec", "import main", "+", "reset")


def _place(out: Path) -> Path:
    return out.absolute() if str(out)[0] in "-:" else out  # else mpremote sees an option, or the board


def _mpremote(*words: str | Path) -> str:
    """By way of our own Python, since neither uv nor pipx puts a dependency's command on the PATH."""
    return command_line(sys.executable, "-m", "mpremote", *map(str, words))


def _refuse_strangers(out: Path) -> None:
    """Only what an earlier run wrote is replaced, so that `--out .` in a project harms nothing."""
    ours = (out / _TABLES).is_dir()
    for name in (*_COPIED, PREPARE):
        path = out / name
        strange = any(path.rglob("*.py")) if path.is_dir() else False
        if path.is_symlink() or strange or (path.exists() and not ours):
            raise Problem(f"{path} is in the way, and this command did not write it. Name another --out.")


def _write(out: Path, files: dict[str, bytes]) -> None:
    for name in ("firmware", "pig_box/core", _TABLES):
        if (out / name).is_dir():
            shutil.rmtree(out / name)
    (out / _TABLES).mkdir(parents=True)
    (out / CONFIG).unlink(missing_ok=True)  # an earlier run's would replace the board's own
    for name, content in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)
