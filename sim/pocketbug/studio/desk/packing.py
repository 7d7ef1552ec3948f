"""Checks and packs a game's levels with the game's own levels.py."""

from console import files, loader
from pocketbug.formats.packed_levels import pack
from pocketbug.studio.port.library import host


def pack_levels(game: str, source: str, modes: list[str]) -> dict[str, object]:
    texts = {}
    for name in files.names(f"/levels/{game}"):
        with open(f"/levels/{game}/{name}", "rb") as file:
            texts[name] = file.read()
    form = loader.load(f"games.{game}.levels", "FORMAT")
    data, faults = pack(form, host.to_bytes(source), modes, texts)
    return {"data": host.to_text(data), "faults": [list(fault) for fault in faults]}
