"""`re`, on JavaScript's regular expressions. MicroPython's own know too little."""

from pocketbug.studio.port.library import host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

IGNORECASE, MULTILINE, DOTALL = "i", "m", "s"


class Match:
    def __init__(self, groups: "list[Any]", start: int) -> None:
        self._groups, self._start = groups, start

    def __getitem__(self, number: int) -> "Any":
        return self._groups[number]

    def groups(self) -> "tuple[Any, ...]":
        return tuple(self._groups[1:])

    def start(self) -> int:
        return self._start

    def end(self) -> int:
        return self._start + len(self[0])

    def expand(self, template: "Any") -> "Any":
        return sub(r"\\(?:g<)?(\d)>?", lambda found: self[int(found[1])], template)


class Pattern:
    def __init__(self, source: "Any", flags: str = "") -> None:
        source = source if isinstance(source, str) else "".join(map(chr, source))
        if source.startswith("(?m)"):
            source, flags = source[4:], flags + MULTILINE
        self._source, self._flags = source, flags

    def _matches(self, text: "Any", flags: str, frame: str = "{}") -> list[Match]:
        """Bytes go as one character each, so that the places are right."""
        is_bytes = isinstance(text, bytes)
        given = host.to_text(text) if is_bytes else text
        found = host.ask("match", frame.format(self._source), self._flags + flags, given, is_bytes)
        if is_bytes:
            found = [([g and host.to_bytes(g) or b"" for g in each], at) for each, at in found]
        return [Match(groups, start) for groups, start in found]

    def search(self, text: "Any") -> "Match | None":
        return next(iter(self._matches(text, "")), None)

    def match(self, text: "Any") -> "Match | None":
        return next(iter(self._matches(text, "y")), None)

    def fullmatch(self, text: "Any") -> "Match | None":
        return next(iter(self._matches(text, "y", "(?:{})(?![^])")), None)

    def finditer(self, text: "Any") -> list[Match]:
        return self._matches(text, "g")

    def findall(self, text: "Any") -> "list[Any]":
        return [found[min(1, len(found.groups()))] for found in self.finditer(text)]

    def split(self, text: "Any") -> "list[Any]":
        return _between(self.finditer(text), text)

    def sub(self, new: "Any", text: "Any") -> "Any":
        matches = self.finditer(text)
        pieces = _between(matches, text)
        for at, found in enumerate(matches):
            pieces[at] += new(found) if callable(new) else found.expand(new)
        return text[:0].join(pieces)


def _between(matches: list[Match], text: "Any") -> "list[Any]":
    starts = [0] + [found.end() for found in matches]
    ends = [found.start() for found in matches] + [len(text)]
    return [text[start:end] for start, end in zip(starts, ends)]


compile = Pattern


def _shortcut(method: "Any") -> "Any":
    return lambda source, text, flags="": method(Pattern(source, flags), text)


search, match, fullmatch = map(_shortcut, (Pattern.search, Pattern.match, Pattern.fullmatch))
finditer, findall, split = map(_shortcut, (Pattern.finditer, Pattern.findall, Pattern.split))


def sub(source: "Any", new: "Any", text: "Any") -> "Any":
    return Pattern(source).sub(new, text)
