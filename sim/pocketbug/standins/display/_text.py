"""Reads the text on the screen: labels, and lines of the console's font."""

from .. import DESKTOP
from ..host import _clock
from ..host._pipe import send
from ._layers import visible


def send_text() -> None:
    main = _clock.engine.modules.get("console.system.main")
    font = getattr(main, "LETTERS", None)
    glyphs = []
    backdrop = main.behind_card() if hasattr(main, "behind_card") else None
    for layer, x, y, scale in visible(_clock.engine.display.root_group, without=backdrop):
        x, y = x + layer.x * scale, y + layer.y * scale
        if DESKTOP:
            for row, line in enumerate(getattr(layer, "_read_lines", list)()):  # A terminal's.
                height = scale * layer.tile_height
                send("item", [x, y + row * height, 6 * scale * len(line), height, line])
        if hasattr(layer, "bounding_box") and hasattr(layer, "text"):
            glyphs = [entry[0] for entry in visible(layer)]
            left, top, width, height = (n * scale * layer.scale for n in layer.bounding_box)
            send("item", [x + left, y + top, width, height, layer.text])
        elif font is not None and getattr(layer, "bitmap", None) is font and layer not in glyphs:
            line = ""
            for index in range(layer.width):  # A list might not fit what is left of the heap.
                tile = layer[index]
                line += (
                    main.SYMBOLS[tile - 95]
                    if 95 <= tile < 108
                    else chr(tile + 32 + 20 * (tile > 95))
                )
            send("item", [x, y, 6 * scale * layer.width, 8 * scale, line])
