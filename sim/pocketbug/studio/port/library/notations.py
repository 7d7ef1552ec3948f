"""What Tiled's files are written in: `json`, XML, `base64`, `zlib` and `gzip`."""

import json
from io import BytesIO

from pocketbug.studio.port.library import host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

error = ValueError
b64decode = host.to_bytes
MAX_WBITS = 15


class ParseError(ValueError):
    def __init__(self, message: str, line: int) -> None:
        super().__init__(message)
        self.msg, self.lineno, self.position = message, line, (line, 0)


class JSONDecodeError(ParseError):
    pass


def loads(text: str, parse_float: object = None) -> "Any":
    """With `parse_float`, a number that is whole is an int, as it is to JavaScript."""
    if not parse_float:
        return json.loads(text)
    value, fault = host.ask("parseJson", text)
    if fault:
        raise JSONDecodeError(*fault)
    return value


def dumps(value: "Any", separators: "Any" = None, sort_keys: bool = False, **others: object) -> str:
    """It never escapes what is outside ASCII."""
    return json.dumps(dict(sorted(value.items())) if sort_keys else value, separators=separators)


def decompress(data: bytes, most: int = -1) -> "Any":
    try:
        return __import__("deflate").DeflateIO(BytesIO(data)).read(most)
    except OSError:
        raise error("it is damaged") from None


class decompressobj:
    decompress = staticmethod(decompress)

    def __init__(self, window: int) -> None:
        pass


class Element:
    def __init__(
        self, tag: str, attrib: "Any" = None, text: "Any" = None, parts: "Any" = ()
    ) -> None:
        self.tag, self.attrib, self.text = tag, attrib or {}, text
        self._parts = [Element(*part) for part in parts]
        self.append, self.extend = self._parts.append, self._parts.extend

    def __iter__(self) -> "Any":
        return iter(self._parts)

    def get(self, key: str, default: object = None) -> object:
        return self.attrib.get(key, default)

    def findall(self, path: str) -> "list[Element]":
        return [part for part in self._parts if part.tag == path.removeprefix("./")]

    def find(self, path: str) -> "Element | None":
        return next(iter(self.findall(path)), None)

    def iter(self, tag: str) -> "list[Element]":
        return [self] * (self.tag == tag) + [it for part in self._parts for it in part.iter(tag)]


def SubElement(owner: Element, tag: str) -> Element:
    made = Element(tag)
    owner.append(made)
    return made


def fromstring(text: str) -> Element:
    root, fault = host.ask("parseXml", text)
    if fault:
        raise ParseError(*fault)
    return Element(*root)
