"""Makes a game's levels.bin, which console.levels.packed reads."""

import json
import struct
from io import BytesIO
from typing import NamedTuple

from console.level import Format, Level, LevelError, in_series, is_level
from console.levels import packed
from console.levels.reader import check_size, parse

_HEADER = struct.Struct(packed.HEADER)
_ENTRY = struct.Struct(packed.ENTRY)
_MAX_ENTRIES = 0xFFFF // _ENTRY.size


class Fault(NamedTuple):
    name: str
    line: int
    cause: str


def pack(
    form: Format, source: bytes, modes: list[str], files: dict[str, bytes]
) -> tuple[bytes, list[Fault]]:
    """`source` is levels.py, and `files` all that is in the folder of levels, by name.

    A bad level keeps its place in the series but gets no record, so a board's reader meets it.
    """
    names = sorted(filter(is_level, files))
    levels, faults = _read(form, {name: files[name] for name in names})
    listed = {mode: [name for name in names if form.is_listed(name, mode)] for mode in modes}
    # `next_level` can name a level that no picker shows.
    shown = {name for each in listed.values() for name in each}
    secret = [name for name in names if name not in shown and not in_series(name)]
    wanted = {mode: [name for name in listed[mode] + secret if name in levels] for mode in modes}
    count = sum(map(len, wanted.values()))
    if count > _MAX_ENTRIES:
        raise ValueError(f"there are {count} in all modes, and {_MAX_ENTRIES} can be packed")

    listing, index_size = packed.listing_of(files), count * _ENTRY.size
    first, index, body = _HEADER.size + index_size, bytearray(), bytearray()
    for mode in modes:
        series = {}  # Where each name stands in the file.
        for name in filter(in_series, listed[mode]):
            series[name] = first + len(body)
            body += name.encode() + b"\n"
        body += b"\n"
        for name in wanted[mode]:
            key = packed.key_of(listing, mode, name, BytesIO(files[name]))
            index += _ENTRY.pack(key, first + len(body))
            body += _record(name, levels[name], mode, series)
    return _HEADER.pack(packed.checksum_of(BytesIO(source)), index_size) + index + body, faults


def _read(form: Format, texts: dict[str, bytes]) -> tuple[dict[str, Level], list[Fault]]:
    levels, faults = {}, []
    for name, text in texts.items():
        try:
            check_size(len(text))
            levels[name] = parse(BytesIO(text), form)
        except LevelError as error:
            faults.append(Fault(name, error.line, error.cause))
    return levels, faults


def _record(name: str, level: Level, mode: str, series: dict[str, int]) -> bytes:
    form, names, number, following, openers = level.format, list(series), 1, "", 0
    if name in series:
        number = names.index(name) + 1
        following = names[number] if number < len(names) else ""
        lookahead = max(1, form.lookahead(mode))
        if number >= lookahead:
            openers = series[names[number - lookahead]]
    if json.loads(json.dumps(level.keys)) != level.keys:
        raise TypeError(f"a key of {name} is neither text nor a number")
    facts = level.keys, form.mode_of(level, mode), len(level.cells), number, following, openers
    return json.dumps(facts, ensure_ascii=False).encode() + b"\n" + level.cells
