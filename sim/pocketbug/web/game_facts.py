"""What a page knows of the games on its drive."""

import re
from pathlib import PurePosixPath

from console.cartridge import about_file
from pocketbug.formats import about

_ABOUT = re.compile(r"games/([^/]+)/about\.txt")


def games(drive: dict[str, bytes]) -> dict[str, dict[str, object]]:
    """Each game's title, modes and level files."""
    return {found[1]: _game(drive, found[1]) for found in map(_ABOUT.fullmatch, drive) if found}


def _game(drive: dict[str, bytes], game: str) -> dict[str, object]:
    text = drive[f"games/{game}/about.txt"]
    entries = map(about_file.entry, text.splitlines())
    titles = [value for key, mode, value in entries if key == "title" and not mode and value]
    paths = map(PurePosixPath, drive)
    return {
        "title": titles[0] if titles else game,
        "modes": about.modes(text.decode()),
        "levels": sorted(path.name for path in paths if path.parent.parts == ("levels", game)),
    }
