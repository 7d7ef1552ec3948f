"""Keeps an engine's drive and the user's folder the same, whichever side writes."""

from collections.abc import Callable
from pathlib import Path

from pocketbug.drive.build import dragging, layout
from pocketbug.drive.deploy.ledger import prune

Files = dict[str, bytes]


class Mirror:
    """An engine cannot run the folder itself: each needs the code in a form of its own."""

    def __init__(self, folder: Path, drive: Path, adapt: Callable[[Files], Files]) -> None:
        self._folder = folder
        self._drive = drive
        self._adapt = adapt
        self._placed = layout.read_folder(drive)

    def to_folder(self) -> None:
        """Pass on what the program has written."""
        found = layout.read_folder(self._drive)
        _update(self._folder, self._placed, found)
        self._placed = found

    def to_drive(self) -> None:
        """Pass on what the computer has written."""
        wanted = self._adapt(dragging.with_our_source(layout.read_folder(self._folder)))
        _update(self._drive, self._placed, wanted)
        self._placed = wanted


def _update(top: Path, before: Files, after: Files) -> None:
    for name in before.keys() - after.keys():
        (top / name).unlink(missing_ok=True)
        prune(top, name)
    layout.write(dict(after.items() - before.items()), top)
