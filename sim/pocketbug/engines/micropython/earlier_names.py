"""Names are never freed, so a game's heap holds those of every screen that came before it."""

from collections.abc import Callable

from pocketbug.drive.link import bytecode
from pocketbug.engines.micropython import code_sizes

# An author's game opens on a VM that no other game has used, and loads its own parts of the kit.
_NOT_ON_THE_WAY = ("games/", "console/kit/", "console/programs/")
_FOR_LEVELS = ("console/editor/", "console/level")


def before_play(read: Callable[[str], bytes], has_levels: bool) -> list[str]:
    """`read` gives a file of the drive."""
    unmet = _NOT_ON_THE_WAY + _FOR_LEVELS * (not has_levels)
    names = set()
    for file, entry in bytecode.link_map(read(bytecode.ARCHIVE))["files"].items():
        if not entry["sources"][0].startswith(unmet):  # The others are what that one imports.
            names |= {name.decode() for name in code_sizes.read(read(file)).names}
            names |= {file, file.removesuffix(".mpy").removesuffix("/__init__").replace("/", ".")}
    return sorted(names)
