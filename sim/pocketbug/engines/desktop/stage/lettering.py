"""The letters that Stage has put on the panel, for `VirtualBoard.text`.

They are noted as they are drawn, since a Text layer's buffer may hold what was never rendered.
"""

from typing import Any

from pocketbug.standins.host._pipe import send

Area = tuple[int, int, int, int]  # left, top, right, bottom; the last two lie outside
Letter = tuple[int, int, int]  # x and y of its middle, and its code


class Lettering:
    def __init__(self) -> None:
        self._letters: dict[tuple[int, int], tuple[str, int]] = {}  # By their middles, with sizes.
        self._screen = 0

    def replace(self, display: Any, area: Area, letters: list[Letter], size: int) -> None:
        """Of these letters, the area now shows those that lie in it. The foremost come first."""
        self._forget_if_overdrawn(display)
        left, top, right, bottom = area
        for place in [(x, y) for x, y in self._letters if top <= y < bottom and left <= x < right]:
            del self._letters[place]
        for x, y, code in letters:
            letter = chr(code & 0x7F)
            if top <= y < bottom and left <= x < right and " " < letter <= "~":
                self._letters.setdefault((x, y), (letter, size))

    def send(self, display: Any) -> None:
        """An item for each word: x, y, width, height and text."""
        self._forget_if_overdrawn(display)
        rest = dict(self._letters)
        for x, y in sorted(self._letters):
            size, word = self._letters[x, y][1], ""
            while (place := (x + size * len(word), y)) in rest:
                word += rest.pop(place)[0]
            if word:
                send("item", [x - size // 2, y - size // 2, size * len(word), size, word])

    def _forget_if_overdrawn(self, display: Any) -> None:
        if display.screens != self._screen:  # displayio has drawn the whole panel since.
            self._screen = display.screens
            self._letters.clear()


LETTERING = Lettering()
