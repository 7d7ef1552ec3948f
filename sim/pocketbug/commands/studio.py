"""Write the studio: one web page in which games are made."""

import argparse
from pathlib import Path

from pocketbug.formats import outputs
from pocketbug.studio import page


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="FILE.html", type=Path)


def main(options: argparse.Namespace) -> int:
    outputs.check(options.path, page.KIND)
    data = page.build()
    outputs.write(options.path, data)
    print(f"Wrote {options.path} ({len(data) // 1000} KB). Open it in a browser.")
    return 0
