"""Notices when a file has been saved, added or removed."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from pocketbug.drive.build import layout


class Changes:
    def __init__(self, places: Callable[[], Iterable[Path]]) -> None:
        """`places` gives the folders and files to look at, each time that they are looked at."""
        self._places = places
        self._stamps = self._read_stamps()

    def have_come(self) -> bool:
        """Whether anything has changed since this was last asked."""
        before, self._stamps = self._stamps, self._read_stamps()
        return self._stamps != before

    def _read_stamps(self) -> dict[Path, tuple[int, int, int]]:
        stamps = {}
        for place in self._places():
            with suppress(OSError):  # An editor may be halfway through a save.
                for path in layout.walk(place) if place.is_dir() else [place]:
                    found = path.stat()
                    stamps[path] = found.st_mtime_ns, found.st_size, found.st_ino
        return stamps
