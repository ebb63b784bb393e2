"""`pig-box restore`: makes the data directory just what was backed up."""

import shlex
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from pig_box.backups.restore import restore
from pig_box.cli.arguments import add_data, path_argument
from pig_box.cli.output import say
from pig_box.cli.progress import Progress


def declare(parser: ArgumentParser) -> None:
    add_data(parser)
    parser.add_argument("file", type=path_argument, metavar="FILE", help="a backup, or a data directory")


def main(args: Namespace) -> None:
    with closing(Progress()) as progress:
        restored = restore(args.file, args.data, progress.track)
    for warning in restored.warnings:
        say(warning)
    if restored.kept:
        print(f"Restored {args.file}.\n{way_back(args.data, 'restore', str(restored.kept))}")
    else:
        print(f"The box is already just as in {args.file}.")


def way_back(data: Path, *arguments: str) -> str:
    return f"To take that back: {command_line(data, *arguments)}"


def command_line(data: Path, *arguments: str) -> str:
    """It can be pasted, in any working directory."""
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return join(["pig-box", *arguments, "--data", str(data.absolute())])
