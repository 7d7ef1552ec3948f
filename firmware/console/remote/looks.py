"""What the computer may ask about the console. Each look yields the parts of its answer."""

from __future__ import annotations

import gc
import sys
from binascii import b2a_base64, crc32

import board
import microcontroller

from console import TYPE_CHECKING, files
from console.boards import profile
from console.engine import host, loop, text
from console.remote import wire

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    Parts = Iterator[object]

_PIECE = 192  # The most bytes in one part of an answer.


def _base64(data: bytes | bytearray) -> str:
    return b2a_base64(data).decode("utf-8").strip()


def _facts() -> Parts:
    yield board.board_id
    yield list(sys.implementation.version[:3])
    yield [board.DISPLAY.width, board.DISPLAY.height, board.DISPLAY.rotation]
    yield len(microcontroller.nvm or b"")
    extras = profile.stick, profile.pen, profile.audio, profile.neopixels, profile.accelerometer
    yield [bool(extra) for extra in extras]


def _is_in_launcher() -> bool:
    """A demo counts as the launcher."""
    return loop.stack[-1].screen == "launcher"


def _place() -> Parts:
    yield None if _is_in_launcher() else host.game_id or None
    yield loop.stack[-1].screen


def _game_state() -> Parts:
    found = host.game.state() if host.game and not _is_in_launcher() else {}
    for key in found:
        value = found[key]
        if isinstance(value, (list, bytearray)):
            yield [key, False, []]
            size = 2 if isinstance(value, bytearray) else 0
            for at in range(0, len(value), size or 1):
                yield [key, True, list(value[at : at + size]) if size else value[at]]
        else:
            yield [key, False, value]


def _texts_in(group: Any, left: int, top: int, scale: int) -> Parts:
    for index in range(len(group)):
        layer = group[index]
        x, y = left + layer.x * scale, top + layer.y * scale
        if layer.hidden or layer is loop.behind_card():
            continue
        if hasattr(layer, "bounding_box") and hasattr(layer, "text"):  # One of Adafruit's labels.
            across, down = (n * scale * layer.scale for n in layer.bounding_box[:2])
            yield [x + across, y + down, layer.text]
        elif hasattr(layer, "append"):
            yield from _texts_in(layer, x, y, scale * layer.scale)
        elif getattr(layer, "bitmap", None) is text.LETTERS:
            yield [x, y, [layer[column] for column in range(layer.width)]]


def _texts() -> Parts:
    """The font's symbols, then each piece of text. The console's own goes as tiles."""
    yield text.SYMBOLS
    yield from _texts_in([board.DISPLAY.root_group], 0, 0, 1)


def _picture() -> Parts:
    """The panel's rows, which are the picture's columns if the display is turned sideways."""
    display = board.DISPLAY
    for y in range(display.width if display.rotation % 180 else display.height):
        row = bytearray(2 * display.width)
        display.fill_row(y, row)
        yield _base64(row)


def _free_heap() -> Parts:
    gc.collect()
    yield gc.mem_free()


def _memory() -> Parts:
    nvm = microcontroller.nvm or bytearray()
    for at in range(0, len(nvm), _PIECE):
        yield _base64(nvm[at : min(at + _PIECE, len(nvm))])


def _file_checksum(path: str) -> Parts:
    """The file's checksum, or nothing if there is no such file."""
    if files.exists(path):
        checksum = 0
        with open(path, "rb") as file:
            while piece := file.read(_PIECE):
                checksum = crc32(piece, checksum)
        yield checksum


_LOOKS: dict[str, Callable[..., Parts]] = {
    "facts": _facts,
    "place": _place,
    "state": _game_state,
    "text": _texts,
    "picture": _picture,
    "heap": _free_heap,
    "memory": _memory,
    "checksum": _file_checksum,
}


def answer_look(number: int, verb: str, arguments: list[Any]) -> None:
    if verb in _LOOKS:
        wire.send_answer(number, _LOOKS[verb](*arguments))
    else:
        wire.send_refusal(number)
