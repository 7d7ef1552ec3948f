"""The tag's pages. All are made ahead, so that turning to one makes no garbage."""

from __future__ import annotations

from displayio import Group, Palette
from micropython import const

from console.api import Sprite, Text, colors

from .backdrop import CODE_CARD, NAME_CARD, NOTICE_CARD, Backdrop
from .choices import THEMES
from .lettering import write
from .page import Page, Picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from console.api import Scene

NAME_PAGE, CODE_PAGE, NOTICE_PAGE = range(3)
GONE = 22  # The hints are out of sight once they have sunk this far.
_QUIET = const(3)  # A scanner needs so many white modules around a code.
_COLUMNS = const(22)
_PAGE_HINTS = const(("Ⓐ QR code", "Ⓐ name", "Ⓐ OK"))


def _wrapped(message: str) -> list[str]:
    lines: list[str] = []
    for word in message.split(" "):
        if lines and len(lines[-1]) + len(word) <= _COLUMNS:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return lines


def _write(group: Group, x: int, y: int, text: str, columns: int) -> Text:
    line = Text(x, y, text, columns=columns)
    group.append(line.layer)
    return line


class View:
    def __init__(self, scene: Scene) -> None:
        self._folder = scene.folder
        self._top, self._bottom = (34, 136) if scene.height > 128 else (28, 107)
        self.last_row = scene.height - 12
        self.is_changing = True
        self._backdrop = Backdrop(scene.width, scene.height, self.last_row)
        self._pages = Page(), Page(), Page()
        self.layer = Group()
        for part in (self._backdrop,) + self._pages:
            self.layer.append(part.layer)
        self._add_hints()
        scene.add(self)  # type: ignore[type-var]
        self._hello = Sprite(scene.sheet("hello.bmp", 72, 26), 0, 44, self._top // 2 - 12)
        self._ink = Palette(2)
        self._ink.make_transparent(0)
        self._page = NAME_PAGE
        self._letters = -1

    def _add_hints(self) -> None:
        self._hints, self._looks_hints = Group(), Group()
        self.layer.append(self._hints)
        self._hints.append(self._looks_hints)
        _write(self._looks_hints, 2, self._bottom + 3, "←→ colours", 10)
        self.lights_hint = _write(self._looks_hints, 86, self._bottom + 3, "", 12)
        self._page_hint = _write(self._hints, 2, self.last_row + 3, "", 9)
        _write(self._hints, 86, self.last_row + 3, "SELECT edit", 11)

    def show_name(self, texts: list[str]) -> None:
        page, top = self._begin_name(NAME_CARD), self._top + 3
        write(page, self._folder, texts, self._ink, top, self._bottom - top - 1)

    def show_plain_name(self, texts: list[str]) -> None:
        """Use the console's font, for when the library is missing."""
        page, middle = self._begin_name(NOTICE_CARD), (self._top + self._bottom) // 2
        scale = max(1, min(3, 25 // len(texts[0])))
        page.write(middle - 8 * scale, texts[0][:25], colors.NIGHT, scale)
        page.write(middle + 8, texts[1][:25], colors.NIGHT)

    def _begin_name(self, card: int) -> Page:
        page = self._pages[NAME_PAGE]
        page.begin((card, self._top, self._bottom))
        page.add(self._hello.layer)
        return page

    def show_code(self, code: bytes) -> None:
        side, room, ink = code[0], self.last_row, Palette(2)
        ink.make_transparent(0)
        ink[1] = 0
        picture = Picture(side, side, room // (side + 2 * _QUIET))
        modules, spare = picture.bitmap, picture.bitmap.width - side
        for at in range(side * side):
            modules[at + at // side * spare] = code[1 + (at >> 3)] >> (at & 7) & 1
        page = self._pages[CODE_PAGE]
        page.begin((CODE_CARD, 0, room))
        page.add_picture(picture, ink, (room - side * picture.scale) // 2, 0, "")

    def tell(self, number: int, title: str, message: str) -> None:
        page, lines = self._pages[number], _wrapped(message)
        page.begin((NOTICE_CARD, 6, self.last_row))
        top = (self.last_row - 10 * len(lines)) // 2 - 3
        page.write(top, title, colors.RED)
        for row, line in enumerate(lines):
            page.write(top + 14 + 10 * row, line, colors.NIGHT)

    def step_towards(self, number: int, theme: int) -> None:
        """A whole screen would hold up the lights, so a frame changes only a piece of it.

        The old page's pieces go, then the backdrop is repainted, and then the new page's come.
        """
        page, letters = self._pages[self._page], THEMES[theme][3]
        self.is_changing = True
        if number == self._page and (letters == self._letters or number != NAME_PAGE):
            self.is_changing = self._backdrop.paint_next(theme, page.card) or page.show_next()
        elif not page.hide_next():
            self._turn_to(number, letters)

    def jump_to(self, number: int, theme: int) -> None:
        """Change all at once, for a frame in which the whole screen is sent anyway."""
        while self._pages[self._page].hide_next():
            pass
        self._turn_to(number, THEMES[theme][3])
        self.step_towards(number, theme)
        while self.is_changing:
            self.step_towards(number, theme)

    def _turn_to(self, number: int, letters: int) -> None:
        self._page = number
        self._ink[1] = self._letters = letters
        self._looks_hints.hidden = number != NAME_PAGE
        self._page_hint.show(_PAGE_HINTS[number])

    def sink_hints(self, pixels: int) -> None:
        self._hints.y = pixels
        if self._hints.hidden != (pixels == GONE):
            self._hints.hidden = pixels == GONE
