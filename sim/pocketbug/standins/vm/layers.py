"""Sends the layers for the desktop to draw, in small pieces: the heap may be nearly full."""

from binascii import hexlify, unhexlify

from ..display._layers import visible
from ..host import _clock
from ..host._pipe import receive, send
from .displayio import TileGrid

_sent_after = -1  # The clock's count of waits when the layers were last sent.


def _send_bytes(data: bytearray, length: int) -> None:
    send("item", ["bytes"])
    for at in range(0, length, 24):
        send("item", ["more", hexlify(data[at : min(at + 24, length)]).decode()])


def send_layers() -> None:
    last = None
    for grid, x, y, scale in visible(_clock.engine.display.root_group):
        if isinstance(grid, TileGrid):
            bitmap = grid.bitmap
            if bitmap is not last:
                _send_bytes(bitmap._data, bitmap._stride() * bitmap.height)
                send("item", ["bitmap", bitmap.width, bitmap.height, bitmap.bits_per_value])
                last = bitmap
            _send_bytes(grid.pixel_shader._data, len(grid.pixel_shader._data))
            _send_bytes(grid._tiles, len(grid._tiles))
            shape = [grid.width, grid.height, grid.tile_width, grid.tile_height]
            send("item", ["grid", shape, [x + grid.x * scale, y + grid.y * scale, scale]])


def fetch_row(y: int, buffer: bytearray) -> bytearray:
    """For `fill_row`. The layers are sent once for a picture, and not for each of its rows."""
    global _sent_after
    is_new = not y or _sent_after != _clock.waits
    if is_new:
        _sent_after = _clock.waits
        send_layers()
    send("row", [y, is_new])
    row = unhexlify(receive())
    buffer[: len(row)] = row
    return buffer
