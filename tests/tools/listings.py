"""The manual's pages, and the examples in them."""

import re
import tempfile
from functools import cache
from pathlib import Path

from pocketbug import firmware

README = firmware.ROOT / "README.md"
DOCS = firmware.ROOT / "docs"


def listings(page):
    """Each block of code as (language, file's name, text). The name follows the language."""
    return re.findall(r"(?ms)^```(\w*) ?(\S*)\n(.*?)^```", page.read_text("utf-8"))


@cache
def _scratch():
    return tempfile.TemporaryDirectory()


def readme_game():
    """A folder with the README's game."""
    folder = Path(_scratch().name) / "masher"
    folder.mkdir(exist_ok=True)
    for _, name, text in listings(README):
        if name:
            (folder / name).write_text(text, encoding="utf-8")
    return folder
