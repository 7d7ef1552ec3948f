"""A song from a text file. Written in a module, its text would stay on the heap."""

from __future__ import annotations

from console.engine import host
from console.engine.tunes import song, tune


def load_song(name: str, ms: int = 150) -> list[bytes]:
    """As `song`, from a file in the game's folder. // begins a comment."""
    with open(f"/games/{host.game_id}/{name}", "rb") as file:
        data = file.read()
    for odd, plain in (("\ufeff", ""), ("\xa0", " "), ("–", "-"), ("\r\n", "\n"), ("\r", "\n")):
        data = data.replace(odd.encode(), plain.encode())
    lines = [line.partition(b"//")[0] for line in data.split(b"\n")]
    try:
        return song(b"\n".join(lines).decode("utf-8"), ms)
    except ValueError as error:
        for number, line in enumerate(lines, 1):
            _check(line, f"{name}, line {number}")
        raise ValueError(f"{name}: {error}") from None


def _check(line: bytes, location: str) -> None:
    try:
        tune(line.decode("utf-8").replace("|", " "))
    except UnicodeError:
        raise ValueError(location + ": save the file as UTF-8") from None
    except ValueError as error:
        raise ValueError(f"{location}: {error}") from None
