"""Three large letters to spin, on the result's card."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING, colors
from console.buttons import DOWN, LEFT, RIGHT, UP, A
from console.engine.text import Text
from console.engine.tiles import Box

if TYPE_CHECKING:
    from console.engine.scene import Scene

_PITCH = const(18)
_LETTERS = const("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-")


class Initials:
    height = 34
    typeable = _LETTERS + "\b"

    def __init__(self, letters: str) -> None:
        self.letters = list(letters)
        self._chosen = 0

    def build(self, scene: Scene, middle: int, top: int) -> None:
        self._left, self._top = middle - _PITCH * 3 // 2, top
        self._caret = scene.add(Box(0, 0, 16, 18, colors.BLUE))
        self._arrows = [scene.add(Text(0, 0, arrow, colors.GREY, 1)) for arrow in "↑↓"]
        self._texts = [
            scene.add(Text(self._left + 4 + _PITCH * letter, top + 10, columns=1, scale=2))
            for letter in range(3)
        ]

    def draw(self) -> None:
        x = self._left + _PITCH * self._chosen
        self._caret.move(x + 1, self._top + 8)
        for index in range(2):
            self._arrows[index].move(x + 6, self._top + 27 * index)
        for letter in range(3):
            self._texts[letter].show(self.letters[letter])

    def press(self, button: int) -> bool:
        """Return whether the player is still entering initials."""
        if button in (UP, DOWN):
            at = _LETTERS.find(self.letters[self._chosen]) + (1 if button == UP else -1)
            self.letters[self._chosen] = _LETTERS[at % len(_LETTERS)]
        elif button in (LEFT, RIGHT) or (button == A and self._chosen < 2):
            self._chosen = (self._chosen + (-1 if button == LEFT else 1)) % 3
        else:
            return False
        return True

    def type_in(self, char: str) -> None:
        """A letter from a real keyboard. Backspace leaves a dash."""
        if char == "\b" and self._chosen and self.letters[self._chosen] == "-":
            self._chosen -= 1
        self.letters[self._chosen] = "-" if char == "\b" else char
        if char != "\b" and self._chosen < 2:
            self._chosen += 1

    def button_at(self, x: int, y: int) -> int:
        """The pen picks a letter, and spins it by its upper or its lower half."""
        self._chosen = max(0, min(2, (x - self._left) // _PITCH))
        return UP if y < self._top + self.height // 2 else DOWN
