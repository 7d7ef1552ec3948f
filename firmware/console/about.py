"""A game's about.txt: what the launcher and the menus know without importing the game."""

from __future__ import annotations


class About:
    """`key: value` lines. A key may come many times, and `key mode:` holds for one mode."""

    def __init__(self, path: str) -> None:
        self._path = path

    def all(self, key: str, mode: str = "") -> list[str]:
        # Read anew each time, since help text is too large to keep on the heap.
        with open(self._path, "rb") as file:
            text = file.read().decode("utf-8")
        wanted = (key, key + " " + mode)
        values = []
        for line in text.lstrip("\ufeff").replace("\r", "\n").split("\n"):
            name, _, value = line.partition(":")
            if name.strip().lower() in wanted:
                values.append(value.strip())
        return values

    def first(self, key: str, mode: str = "") -> str:
        values = self.all(key, mode)
        return values[0] if values else ""

    def modes(self) -> list[str]:
        return self.first("modes").lower().replace(",", " ").split() or ["play"]
