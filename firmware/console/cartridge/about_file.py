"""Reads about.txt, forgiving case and spacing. The board and the desktop both use it.

Lines are handled as bytes, because CPython and a board treat the case and the spaces of a str
differently beyond ASCII.
"""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING
from console.cartridge.about import About, plain

if TYPE_CHECKING:
    from collections.abc import Iterator

_ANY_CASE = const((b"modes", b"rank", b"kind", b"suggest"))


def entry(line: bytes) -> tuple[str, str, str]:
    """A line's key, the mode that it is for or "", and its value, in their plainest form."""
    name, colon, value = plain(line).partition(b":")
    words = name.replace(b"\xef\xbb\xbf", b"").lower().split()
    if not colon or not words or words[0][0] in b"#/":
        return "", "", ""
    key, mode, value = words[0], b" ".join(words[1:]), value.strip()
    if key in _ANY_CASE:
        value = value.lower()
    elif key == b"help" and mode.isdigit():
        mode = b""
    elif key == b"option" and b"=" not in value:
        value = value.replace(b":", b" =", 1)
    elif key in (b"scores", b"countdown"):
        if value.lower() in (b"no", b"off", b"none", b"false"):
            value = b"no"
        elif value.lower() in (b"yes", b"on", b"true"):
            value = b"yes" if key == b"countdown" else b""
    return key.decode("utf-8"), mode.decode("utf-8"), value.decode("utf-8")


def lines(path: str) -> Iterator[bytes]:
    """The file's lines. Every CR and every LF ends one, so that `read` can count the bytes."""
    with open(path, "rb") as file:
        rest = b""
        while piece := file.read(128):
            found = (rest + piece).replace(b"\r", b"\n").split(b"\n")
            rest = found.pop()
            yield from found
    yield rest


def read(path: str) -> About:
    brief, start = [""], 0
    for line in lines(path):
        key, mode, value = entry(line) if line else ("", "", "")
        if key == "help":
            value = f"{start} {len(line)}"
        if key:
            brief.append(f"{key} {mode}:{value}")
        start += len(line) + 1
    return About(path, "\n".join(brief) + "\n")
