"""A game's about.txt: what its menus know without importing the game."""

from __future__ import annotations


def plain(line: bytes) -> bytes:
    """The line with ordinary spaces, quotes and accents, and without its comment."""
    if b"\xcc" in line or b"\xe2\x80" in line:  # These bytes begin accents and curly quotes.
        from console.typography import as_typed

        line = as_typed(line.decode("utf-8")).encode()
    return line.replace(b"\xc2\xa0", b" ").replace(b"\t", b" ").partition(b" //")[0]


def modes_in(value: str) -> list[str]:
    """The modes are separated by commas if there are any, and otherwise by spaces."""
    parts = value.encode().split(b"," if "," in value else None)
    return [b" ".join(part.split()).decode("utf-8") for part in parts if part.strip()] or ["play"]


class About:
    """`key: value` lines. A key may come many times, and `key mode:` holds for one mode."""

    def __init__(self, path: str, brief: str) -> None:
        """`brief` has a line `key mode:value` for each line of the file.

        Help is long, so its value is only where it starts in the file, and its length.
        """
        self._path = path
        self._brief = brief

    def _lines_of(self, key: str) -> list[str]:
        """The lines that have a key, each as `mode:value`."""
        lines, mark = [], f"\n{key} "
        at = self._brief.find(mark)
        while at >= 0:  # Splitting would copy it all, and beside a game there may be no room.
            end = self._brief.find("\n", at + 1)
            lines.append(self._brief[at + len(mark) : end])
            at = self._brief.find(mark, end)
        return lines

    @property
    def help_pages(self) -> int:
        return self._brief.count("\nhelp :")

    def help(self, page: int) -> str:
        start, length = map(int, self.all("help")[page].split())
        with open(self._path, "rb") as file:
            file.seek(start)
            return plain(file.read(length)).partition(b":")[2].strip().decode("utf-8")

    def all(self, key: str, mode: str = "") -> list[str]:
        lines = [line.partition(":") for line in self._lines_of(key)]
        return [value for only, _, value in lines if only in ("", mode)]

    def first(self, key: str, mode: str = "") -> str:
        """A line for the mode comes before one for all modes."""
        lines = self._lines_of(key)
        for start in (mode + ":", ":"):
            for line in lines:
                if line.startswith(start):
                    return line[len(start) :]
        return ""

    def modes(self) -> list[str]:
        return modes_in(self.first("modes"))
