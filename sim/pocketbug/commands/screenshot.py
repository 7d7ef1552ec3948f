"""Save a picture of a plugged-in board's screen."""

import argparse
from pathlib import Path

from pocketbug.board.serial import connection, looks, ports
from pocketbug.commands._options import add_port
from pocketbug.formats import outputs
from pocketbug.formats.pictures import save_png


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE.png", type=Path)
    add_port(parser)


def main(options: argparse.Namespace) -> int:
    outputs.check(options.file, outputs.PNG, [])
    with connection.Connection(ports.find(options.port)) as port:
        picture = looks.picture(port, looks.facts(port, connection.FIRST_PATIENCE_S))
    save_png(picture, options.file)
    print(f"Saved {options.file}")
    return 0
