"""Looks into saves for the menu. Bytes come and go as base 64."""

from binascii import a2b_base64

from console.levels.own_levels import unpack_level
from console.saves import image
from pocketbug.formats.save_words import describe
from pocketbug.web.desk.levels import encoded, look_at


def own_levels(saves: str, games: list[str]) -> list[dict[str, object]]:
    """The player's levels for these games, each with its file and what `look_at` finds."""
    found = []
    for key, value in _records(saves):
        game, kind, slot = (key.split("/") + ["", ""])[:3]
        if kind == "level" and game in games:
            try:
                lines = unpack_level(value).split(b"\n")
            except (ValueError, IndexError):
                continue
            # The comments say that this player has solved it, which is not so for a friend.
            file = b"\n".join([line for line in lines if not line.startswith(b"//")])
            level = look_at(file)
            level.update({"of": game, "slot": slot, "file": encoded(file)})
            found.append(level)
    return found


def contents(copies: list[str]) -> list[list[str]]:
    """What each holds, as `pocketbug saves show` says it."""
    return [[_describe(key, value) for key, value in _records(copy)] for copy in copies]


def _describe(key: str, value: bytes) -> str:
    try:
        return describe(key, value)
    except (ValueError, IndexError):
        return key + ": it cannot be read"


def _records(saves: str) -> list[tuple[str, bytes]]:
    """Damaged saves, and newer ones, have none that can be read."""
    data = a2b_base64(saves)
    header = image.header(data)
    if not header or header[0] > image.VERSION:
        return []
    return sorted([(key, data[start:end]) for key, start, end in image.records(data, header[1])])
