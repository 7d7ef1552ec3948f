"""Reads nametag.txt: a name, a second line and a link, in that order or each after its key."""

from __future__ import annotations

from micropython import const

from console.api import as_typed

from . import LINK, MAX_LETTERS, MAX_LINK_BYTES, NAME, SECOND_LINE

_MAX_BYTES = const(1024)
_KEYS = (
    (b"name", b"line 1"),
    (b"line", b"line 2", b"second line", b"title", b"subtitle"),
    (b"link", b"line 3", b"url", b"qr", b"qr code"),
)


def read(path: str) -> tuple[list[str], str]:
    """The three texts, or none, and what is wrong with the file, if anything."""
    try:
        with open(path, "rb") as file:
            data = file.read(_MAX_BYTES + 1)
        if len(data) > _MAX_BYTES:
            return [], "It is over 1 KB. It needs only three lines."
        if b"\0" in data or data.startswith(b"{\\rtf"):
            raise UnicodeError
        texts, problem = _texts_in(data)
    except UnicodeError:
        return [], "Save it as plain text, in UTF-8."
    except OSError:
        return [], "It cannot be read."
    for field, what in ((NAME, "name"), (SECOND_LINE, "second line")):
        text = as_typed(texts[field]).replace("…", "...")
        texts[field] = "".join([char if _is_in_font(char) else "?" for char in text[:MAX_LETTERS]])
        if len(text) > MAX_LETTERS:
            problem = f"The {what} is cut to {MAX_LETTERS} letters."
        elif texts[field] != text:
            problem = f"The {what} has a letter that the font lacks. It shows as ?"
    if len(texts[LINK].encode()) > MAX_LINK_BYTES:
        problem = f"The link is too long for a QR code, which holds {MAX_LINK_BYTES} letters."
    return texts if any(texts) else [], problem


def _texts_in(data: bytes) -> tuple[list[str], str]:
    texts, unkeyed, problem = ["", "", ""], [], ""
    free = [NAME, SECOND_LINE, LINK]
    data = data.replace(b"\xef\xbb\xbf", b"").replace(b"\xc2\xa0", b" ").replace(b"\r", b"\n")
    for line in data.split(b"\n"):
        line = b" ".join(line.split())
        field, value = _keyed(line)
        if field in free:
            free.remove(field)
            texts[field] = value.decode("utf-8")
        elif field >= 0:
            problem = "It gives one of its keys twice."
        elif line and line[:2] not in (b"//", b"# "):
            unkeyed.append(line)
    last = unkeyed[-1].lower() if unkeyed else b""
    if LINK in free and len(unkeyed) <= len(free) and (b"://" in last or last[:4] == b"www."):
        texts[free.pop()] = unkeyed.pop().decode("utf-8")
    for field, line in zip(free, unkeyed):
        texts[field] = line.decode("utf-8")
    if len(unkeyed) > len(free):
        problem = "It has more lines than a name, a second line and a link."
    return texts, problem


def _keyed(line: bytes) -> tuple[int, bytes]:
    """The field that a line names, or -1, and its value."""
    for sign in (b":", b"="):
        key, found, value = line.partition(sign)
        for field, keys in enumerate(_KEYS):
            if found and key.strip().lower() in keys:
                value = value.strip()
                return field, value[1:-1] if value[:1] == value[-1:] == b'"' else value
    return -1, line


def _is_in_font(char: str) -> bool:
    return 32 <= ord(char) < 127 or 0xA0 <= ord(char) <= 0xFF
