"""The microcontroller's pins. As on a board, each has one user at a time."""

from __future__ import annotations

from .. import DESKTOP, desktop_only
from ..host._pipe import config

_by_name: dict[str, Pin] = {}


class Pin:
    in_use = level = False

    def __init__(self, name: str) -> None:
        self.role: str = config["wiring"].partition(f" {name}=")[2].partition(" ")[0]
        if DESKTOP:
            self.name = name
            self.in_use = self.role == "display"

    @desktop_only
    def __repr__(self) -> str:
        return "microcontroller.pin." + self.name


def find(name: str, on_chip: bool = False) -> Pin:
    """A pin by its name on the board or on the chip."""
    for entry in config["pins"].split():
        board_name, _, chip_name = entry.partition("=")
        if name == (chip_name if on_chip else board_name):
            if chip_name not in _by_name:
                _by_name[chip_name] = Pin(chip_name)
            return _by_name[chip_name]
    raise AttributeError(f"'module' object has no attribute '{name}'")


def amplifier_is_on() -> bool:
    name = config["amplifier"]
    return not name or (name in _by_name and _by_name[name].level)


@desktop_only
def release_all() -> None:
    for pin in _by_name.values():
        pin.in_use, pin.level = pin.role == "display", False


class Device:
    """Something that holds pins until its deinit."""

    def __init__(self, *pins: Pin) -> None:
        if DESKTOP:
            for pin in pins:
                if not isinstance(pin, Pin):
                    raise TypeError("pin must be of type Pin, not " + type(pin).__name__)
                if pin.in_use:
                    raise ValueError(pin.name + " in use")
            for pin in pins:
                pin.in_use = True
        self.pins = pins

    @desktop_only
    def deinit(self) -> None:
        for pin in self.pins:
            pin.in_use = pin.level = False
        self.pins = ()

    @desktop_only
    def check_alive(self) -> None:
        if not self.pins:
            raise ValueError("Object has been deinitialized and can no longer be used.")

    @desktop_only
    def __enter__(self) -> Device:
        return self

    @desktop_only
    def __exit__(self, *error: object) -> None:
        self.deinit()
