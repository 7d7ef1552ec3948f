"""`pathlib` and `os`, on the files that js/builder/worker.js holds."""

from io import BytesIO, StringIO

from pocketbug.studio.port.library import host
from pocketbug.studio.port.library.texts import fnmatchcase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Path:
    """It is also an entry of `scandir`."""

    def __init__(self, *pieces: object) -> None:
        text = "/".join([str(piece) for piece in pieces if str(piece)])
        parts = [part for part in text.split("/") if part not in ("", ".")]
        self._root = "/" * text.startswith("/")
        self.parts = tuple(list(self._root) + parts)
        self.path = self._root + "/".join(parts) or "."
        self.name = parts[-1] if parts else ""
        dot = self.name.rfind(".")
        self.suffix = self.name[dot:] if 0 < dot < len(self.name) - 1 else ""
        self.stem = self.name[: len(self.name) - len(self.suffix)]

    def __str__(self) -> str:
        return self.path

    as_posix = __str__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Path) and other.path == self.path

    def __hash__(self) -> int:
        return hash(self.path)

    def __truediv__(self, other: object) -> "Path":
        return Path(other) if str(other).startswith("/") else Path(self, other)

    @property
    def parent(self) -> "Path":
        return Path(self._root, *self.parts[:-1])

    @property
    def parents(self) -> "list[Path]":
        return [] if self.parent == self else [self.parent] + self.parent.parents

    def with_name(self, name: str) -> "Path":
        return self.parent / name

    def absolute(self) -> "Path":
        return self

    def resolve(self) -> "Path":
        if ".." not in self.parts:
            return self
        found = Path(self._root)
        for part in self.parts:
            found = found.parent if part == ".." else Path(self._root, *found.parts, part)
        return found

    def relative_to(self, folder: "Path") -> "Path":
        return Path(*self.parts[len(folder.parts) :])

    def match(self, pattern: str) -> bool:
        return fnmatchcase(self.name, pattern)

    def _kind(self) -> str:
        return str(host.ask("kindOf", self.resolve().path))

    def is_file(self) -> bool:
        return bool(self._kind() == "file")

    def is_dir(self, follow_symlinks: bool = True) -> bool:
        return bool(self._kind() == "folder")

    def exists(self) -> bool:
        return bool(self._kind())

    def is_symlink(self) -> bool:
        return False

    def read_bytes(self) -> bytes:
        data = host.ask("read", self.resolve().path)
        if data is None:
            raise OSError(2)
        return host.to_bytes(data)

    def open(self, mode: str = "r", encoding: str = "", errors: str = "") -> "Any":
        data = self.read_bytes()
        return BytesIO(data) if "b" in mode else StringIO(data.decode(errors="replace"))


PurePosixPath = Path


def scandir(folder: object) -> list[Path]:
    return [Path(folder, name) for name in host.ask("list", str(folder))]


class path:
    normcase = str
    join = Path
    exists = staticmethod(Path.exists)
