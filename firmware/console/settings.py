"""Choices that are remembered: the console's own, and the games'."""

from __future__ import annotations

from console.backlight import backlight
from console.saves.store import store
from console.sound import speaker


class Option:
    """A named choice. It is saved by its text, so choices can be added and reordered."""

    def __init__(self, name: str, choices: tuple[str, ...], default: int = 0) -> None:
        self.name = name
        self.choices = choices
        self._default = default

    def get(self, owner: str) -> int:
        saved = store.get(f"{owner}/option/{self.name}")
        for index, choice in enumerate(self.choices):
            if choice.encode() == saved:
                return index
        return self._default

    def set(self, owner: str, index: int) -> None:
        value = b"" if index == self._default else self.choices[index].encode()
        store.put(f"{owner}/option/{self.name}", value)


OWNER = "console"
VOLUME = Option("Volume", ("Off", "1", "2", "3", "4"), 2)
BRIGHTNESS = Option("Brightness", ("1", "2", "3", "4", "5"), 4)


def apply() -> None:
    speaker.set_volume(VOLUME.get(OWNER))
    backlight.set_level(20 + 20 * BRIGHTNESS.get(OWNER))
