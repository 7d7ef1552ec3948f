"""Show what a plugged-in board prints."""

import argparse

from pocketbug.board.serial.monitor import Monitor
from pocketbug.commands._options import add_port


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_port(parser)


def main(options: argparse.Namespace) -> int:
    with Monitor(options.port) as monitor:
        while True:
            monitor.listen()
