"""Writes games/<id>/levels.bin, which console.levels.packed reads.

Only the built-in games get one, since checking a level runs its game's code.
"""

import json
import struct
from binascii import crc32
from functools import cache
from io import BytesIO

from console.level import Format, Level, in_series
from console.levels.reader import parse
from pocketbug import firmware
from pocketbug.formats import about, level_files

_HEADER = struct.Struct("<IH")
_ENTRY = struct.Struct("<II")


@cache
def files() -> dict[str, bytes]:
    return {f"games/{game}/levels.bin": _pack(game) for game in level_files.formats()}


def _pack(game: str) -> bytes:
    form, folder = level_files.formats()[game], firmware.FIRMWARE / "games" / game
    paths = sorted((firmware.LEVELS / game).glob("[!.]*.txt"))
    texts = {path.name: path.read_bytes() for path in paths}
    levels = {name: parse(BytesIO(text), form) for name, text in texts.items()}
    listing = sum(crc32(name.encode()) & 0xFFFFF for name in texts if name.find("-") == 2)
    modes = about.modes(about.read_about(folder / "about.txt"))
    listed = {mode: [name for name in texts if form.is_listed(name, mode)] for mode in modes}

    index_size = _ENTRY.size * sum(map(len, listed.values()))
    first, index, body = _HEADER.size + index_size, bytearray(), bytearray()
    for mode, names in listed.items():
        series = {}  # Where each name stands in the file.
        for name in filter(in_series, names):
            series[name] = first + len(body)
            body += name.encode() + b"\n"
        body += b"\n"
        for name in names:
            key = crc32(texts[name], crc32(f"{listing}/{mode}/{name}".encode()))
            index += _ENTRY.pack(key, first + len(body))
            body += _record(name, levels[name], form, mode, series)
    source = crc32((folder / "levels.py").read_bytes())
    return _HEADER.pack(source, index_size) + index + body


def _record(name: str, level: Level, form: Format, mode: str, series: dict[str, int]) -> bytes:
    names, number, following, openers = list(series), 1, "", 0
    if name in series:
        number = names.index(name) + 1
        following = names[number] if number < len(names) else ""
        if number >= form.lookahead(mode):
            openers = series[names[number - form.lookahead(mode)]]
    facts = level.keys, form.mode_of(level, mode), len(level.cells), number, following, openers
    return json.dumps(facts, ensure_ascii=False).encode() + b"\n" + level.cells
