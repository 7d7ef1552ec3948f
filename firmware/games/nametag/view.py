"""The tag's pages. All are made ahead, so that turning to one makes no garbage."""

from __future__ import annotations

from displayio import Bitmap, Group, Palette, TileGrid
from micropython import const

from console.api import Box, Sprite, Text, colors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from console.api import Scene

NAME_PAGE, CODE_PAGE, NOTICE_PAGE = range(3)
GONE = 22  # How far the hints sink.
_MIDDLE = const(80)
_QUIET = const(3)  # Modules of white around a code, at least.
_COLUMNS = const(22)
_PAGE_HINTS = const(("Ⓐ QR code", "Ⓐ name", "Ⓐ OK"))


class Line(Group):
    """A label's picture, text and bounds, which take far less memory than the label."""

    def __init__(self, text: str, picture: TileGrid, x: int, y: int, scale: int) -> None:
        super().__init__(x=x, y=y)
        self.text = text
        height = picture.y + picture.tile_height  # Rows left blank for accents lie above it.
        self.bounding_box = 0, 0, scale * picture.tile_width, scale * height
        self.append(Group(scale=scale))
        self[0].append(picture)  # type: ignore[union-attr]


class Page:
    """Drawings that are shown or moved as one."""

    def __init__(self) -> None:
        self.layer = Group()

    def add(self, drawing: Any) -> Any:
        self.layer.append(drawing.layer)
        return drawing

    def empty(self) -> None:
        while len(self.layer):
            self.layer.pop()

    def write(self, y: int, text: str, color: int, scale: int = 1) -> None:
        self.add(Text(_MIDDLE - 3 * scale * len(text), y, text, color, len(text), scale=scale))

    def tell(self, title: str, message: str, height: int) -> None:
        self.empty()
        self.add(Box(6, 6, 148, height - 6, colors.WHITE))
        lines: list[str] = []
        for word in message.split(" "):
            if lines and len(lines[-1]) + len(word) <= _COLUMNS:
                lines[-1] += " " + word
            else:
                lines.append(word)
        top = (height - 10 * len(lines)) // 2 - 3
        self.write(top, title, colors.RED)
        for row, line in enumerate(lines):
            self.write(top + 14 + 10 * row, line, colors.NIGHT)


class View:
    def __init__(self, scene: Scene) -> None:
        is_tall = scene.height > 128
        self._folder = scene.folder
        self._top, self._bottom = (34, 136) if is_tall else (28, 107)
        self.last_row = scene.height - 12
        self._band = scene.add(Box(0, 0, scene.width, scene.height, 0))
        self._pages = Page(), Page(), Page()
        self._card = Box(0, self._top, scene.width, self._bottom - self._top, 0)
        self._hints, self._looks_hints = Page(), Page()
        for part in self._pages + (self._hints,):
            scene.add(part)  # type: ignore[type-var]
        self._hints.add(self._looks_hints)
        self._looks_hints.add(Text(2, self._bottom + 3, "←→ colours", columns=10))
        self.lights_hint = self._looks_hints.add(Text(86, self._bottom + 3, columns=12))
        self._page_hint = self._hints.add(Text(2, self.last_row + 3, columns=9))
        self._hints.add(Text(86, self.last_row + 3, "SELECT edit", columns=11))
        self._hello = Sprite(scene.sheet("hello.bmp", 72, 26), 0, 44, self._top // 2 - 12)
        self._ink = Palette(2)
        self._ink.make_transparent(0)

    def show_name(self, texts: list[str]) -> None:
        from .lettering import write  # It needs a library, which may be missing.

        card, top = self._clear_card().layer, self._top + 3
        height = self._bottom - top - 1
        write(lambda *line: card.append(Line(*line)), self._folder, texts, self._ink, top, height)

    def show_plain_name(self, texts: list[str]) -> None:
        """In the console's font, for when the library is not to be had."""
        page, middle = self._clear_card(), (self._top + self._bottom) // 2
        page.add(Box(4, middle - 28, 152, 52, colors.WHITE))
        scale = max(1, min(3, 25 // len(texts[0])))
        page.write(middle - 8 * scale, texts[0][:25], colors.NIGHT, scale)
        page.write(middle + 8, texts[1][:25], colors.NIGHT)

    def _clear_card(self) -> Page:
        page = self._pages[NAME_PAGE]
        page.empty()
        page.add(self._card)
        page.add(self._hello)
        return page

    def show_code(self, code: bytes) -> None:
        page, side, room = self._pages[CODE_PAGE], code[0], self.last_row
        page.empty()
        modules, palette = Bitmap(side, side, 2), Palette(2)
        palette[0], palette[1] = 0xFFFFFF, 0
        for at in range(side * side):
            modules[at] = code[1 + (at >> 3)] >> (at & 7) & 1
        scale = room // (side + 2 * _QUIET)
        group = Group(scale=scale, x=_MIDDLE - side * scale // 2, y=(room - side * scale) // 2)
        group.append(TileGrid(modules, pixel_shader=palette))
        page.add(Box(_MIDDLE - room // 2, 0, room, room, 0xFFFFFF))
        page.layer.append(group)

    def tell(self, page: int, title: str, message: str) -> None:
        self._pages[page].tell(title, message, self.last_row)

    def turn_to(self, page: int) -> None:
        for index in range(len(self._pages)):
            self._pages[index].layer.hidden = index != page
        self._looks_hints.layer.hidden = page != NAME_PAGE
        self._page_hint.show(_PAGE_HINTS[page])

    def paint(self, band: int, card: int, letters: int) -> None:
        self._band.set_color(band)
        self._card.set_color(card)
        self._ink[1] = letters

    def sink_hints(self, pixels: int) -> None:
        layer = self._hints.layer
        layer.y = pixels
        if layer.hidden != (pixels == GONE):
            layer.hidden = pixels == GONE
