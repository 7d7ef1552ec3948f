"""Joins modules into one script with esbuild, since a page on disk cannot import any."""

import os
import subprocess
from pathlib import Path

from pocketbug.errors import UserError
from pocketbug.web import packages

FOLDER = Path(__file__).resolve().parent / "js"
_OPTIONS = (
    *("--bundle", "--minify", "--format=iife", "--target=es2022", "--log-level=error"),
    # MicroPython's loader has a part for Node, which a browser never reaches.
    "--define:process=undefined",
    *(f"--external:{module}" for module in ("fs", "module", "path", "url")),
)


def script(entry: Path, *options: str) -> str:
    """The module with all that it imports. It is safe to put inside a script element."""
    done = subprocess.run(
        [packages.esbuild(), entry, *_OPTIONS, *options],
        env=os.environ | {"NODE_PATH": str(packages.installed())},
        capture_output=True,
    )
    if done.returncode:
        raise UserError("esbuild failed: " + done.stderr.decode(errors="replace").strip())
    return done.stdout.decode()
