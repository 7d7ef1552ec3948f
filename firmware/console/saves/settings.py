"""Choices that are remembered: the console's own, and the games'."""

from console.hardware.backlight import backlight
from console.hardware.sound import speaker
from console.saves.store import store


class Option:
    """From a line such as "Speed = Slow, Normal*, Fast", where the star marks the default.

    It is saved by its text, so choices can be added and reordered.
    """

    def __init__(self, owner: str, line: str) -> None:
        name, _, choices = line.partition("=")
        self.name = name.strip(" ")
        self._key = f"{owner}/option/{self.name}"
        self._choices = choices
        self._index = choices[: max(0, choices.find("*"))].count(",")
        saved = store.get(self._key).decode("utf-8")
        if saved in self.choices():
            self._index = self.choices().index(saved)

    @property
    def index(self) -> int:
        return self._index

    @index.setter
    def index(self, index: int) -> None:
        if index != self._index:
            self._index = index
            store.put_later(self)

    def choices(self) -> list[str]:
        return [choice.strip(" *") for choice in self._choices.split(",")]

    def step(self, by: int) -> None:
        self._index = (self._index + by) % len(self.choices())
        self.flush()
        apply_sound()
        apply_brightness()

    def chosen(self) -> str:
        return self.choices()[self.index]

    def flush(self) -> None:
        store.put(self._key, self.chosen().encode())


VOLUME = Option("console", "Volume = Off, 1, 2*, 3, 4")
BRIGHTNESS = Option("console", "Brightness = 1, 2, 3, 4, 5*")
MUSIC = Option("console", "Music = Off, On*")


def countdown() -> Option:
    return Option("console", "Countdown = Off, On*")


def first_screen() -> Option:
    return Option("console", "Start with = Games*, Name tag")


def apply_sound() -> None:
    speaker.set_volume(VOLUME.index)
    speaker.wants_music = bool(MUSIC.index)


def apply_brightness() -> None:
    backlight.set_level(20 + 20 * BRIGHTNESS.index)
