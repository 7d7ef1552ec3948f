"""The command line. Each module of `commands` is a command, and its docstring is its summary."""

import argparse
import importlib
import pkgutil
import sys
from importlib import metadata
from typing import NoReturn

from pocketbug import commands, terminal
from pocketbug.engines.desktop import forks
from pocketbug.errors import exit_status

_WITH_A_BOARD = ("play", "run", "bench", "plug")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def _parser(first_word: str) -> argparse.ArgumentParser:
    parser = _Parser(prog="pocketbug", description="A pocket games console, and its simulator.")
    parser.add_argument("--version", action="version", version=metadata.version("pocketbug"))
    choices = parser.add_subparsers(metavar="COMMAND", required=True)
    names = [
        found.name for found in pkgutil.iter_modules(commands.__path__) if found.name[0] != "_"
    ]
    # Importing only the command that is asked for starts quicker.
    for name in [first_word] if first_word in names else names:
        module = importlib.import_module(f"{commands.__name__}.{name}")
        command = choices.add_parser(name, help=module.__doc__, description=module.__doc__)
        command.set_defaults(main=module.main)
        module.add_arguments(command)
    return parser


def main(arguments: list[str] | None = None) -> int:
    words = sys.argv[1:] if arguments is None else arguments
    if not words or (words[0].startswith("--") and words[0] not in ("--help", "--version")):
        words = ["play", *words]
    if words[0] in _WITH_A_BOARD:
        forks.warm_up()
    with terminal.lasting_streams(), terminal.orderly_signals():
        options = _parser(words[0]).parse_args(words)
        return exit_status(lambda: options.main(options))
