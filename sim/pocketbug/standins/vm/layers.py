"""Sends the layers for the desktop to draw, in small pieces: the heap may be nearly full."""

from binascii import hexlify

from .. import _clock
from .._layers import visible
from .._link import send
from .displayio import TileGrid


def send_layers() -> None:
    sent = []
    for grid, x, y, scale in visible(_clock.engine.display.root_group):
        if isinstance(grid, TileGrid):
            bitmap = grid.bitmap
            if bitmap not in sent:
                sent.append(bitmap)
                send("item", ["bitmap", bitmap.width, bitmap.height, bitmap.bits_per_value])
                for at in range(0, len(bitmap.data), 128):
                    send("item", ["data", hexlify(bitmap.data[at : at + 128]).decode()])
            shape = [grid.width, len(grid._tiles) // grid.width, grid.tile_width, grid.tile_height]
            place = [x + grid.x * scale, y + grid.y * scale, scale]
            colors, tiles = hexlify(grid.pixel_shader.data).decode(), hexlify(grid._tiles).decode()
            send("item", ["grid", sent.index(bitmap), shape, place, colors, tiles])
