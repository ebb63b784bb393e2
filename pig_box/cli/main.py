"""The `pig-box` command.

Each subcommand is a module with `declare(parser)` and `main(args)`. Only the one that runs is imported.
"""

import argparse
import importlib
import sys
from collections.abc import Iterable, Sequence
from typing import NoReturn

from pig_box import __version__
from pig_box.cli.output import run_command
from pig_box.errors import Problem
from pig_box.host.directory import default_directory

SUBCOMMANDS = {  # name: (module, summary)
    "sim": ("sim", "play the box in a browser"),
    "run": ("run", "be the box, on a Raspberry Pi"),
    "press": ("press", "switch the box on, press keys, and switch it off"),
    "set": ("settings", "change what the menu sets"),
    "status": ("status", "show the game as it stands"),
    "people": ("people", "list, add, rename or retire people"),
    "void": ("void", "strike a game from the tables and records"),
    "amend": ("amend", "put right who played a game, its date, or what it begins"),
    "odds": ("odds", "ask the coach whether to roll or bank"),
    "review": ("review", "judge a game move by move"),
    "history": ("history", "list past games"),
    "stats": ("stats", "sum up past games by person"),
    "backup": ("backup", "write everything to one zip"),
    "restore": ("restore", "go back to a backup"),
    "import": ("importing", "take in another box's games"),
    "export": ("export", "write out every game and move"),
    "scoreboard": ("scoreboard", "show the game on phones and a television"),
    "card": ("card", "prepare a Raspberry Pi's card, so that its next start installs the box"),
    "doctor": ("doctor", "check config, storage, panel and pins"),
    "pico": ("pico", "copy games from and to a Pico, or give it its config"),
    "firmware": ("firmware", "write the files to copy onto a Pico 2"),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Problem(f"{message}. See {self.prog} --help.")


def _parser(chosen: str | None, listed: Iterable[str]) -> argparse.ArgumentParser:
    parser = _Parser(
        prog="pig-box",
        description="Keeps score for the dice game Pig. To try the box in a browser: pig-box sim",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"pig-box {__version__}")
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name in listed:
        module_name, summary = SUBCOMMANDS[name]
        subparser = subparsers.add_parser(
            name,
            help=summary,
            description=summary[0].upper() + summary[1:] + ".",
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        if name == chosen:
            module = importlib.import_module(f"pig_box.cli.{module_name}")
            module.declare(subparser)
            subparser.set_defaults(main=module.main)
    return parser


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    if not arguments:
        raise Problem("name a command, such as: pig-box sim. See pig-box --help.")
    chosen = next((word for word in arguments if word in SUBCOMMANDS), None)
    # Only the general help and its errors list every command, and each one's parser takes time to build.
    listed = [chosen] if chosen == arguments[0] else SUBCOMMANDS
    args, rest = _parser(chosen, listed).parse_known_args(arguments)
    if "words_name" in args and not any(word.startswith("-") for word in rest):
        getattr(args, args.words_name).extend(rest)  # argparse leaves over the words that follow an option
    elif rest:
        raise Problem(f"unknown argument {rest[0]!r}. See pig-box {args.command} --help.")
    if "data" in args and args.data is None:
        args.data = default_directory()
    return args


def main(arguments: Sequence[str] | None = None) -> int:
    return run_command(lambda: _run(sys.argv[1:] if arguments is None else arguments))


def _run(arguments: Sequence[str]) -> int | None:
    args = parse(arguments)
    code: int | None = args.main(args)
    return code
