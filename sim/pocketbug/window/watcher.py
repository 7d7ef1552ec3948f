"""Notices when a file of the game, its levels or the drive has been saved."""

from pathlib import Path

from pocketbug.drive.build import layout
from pocketbug.drive.changes import Changes
from pocketbug.errors import UserError
from pocketbug.formats import art, maps
from pocketbug.start import Start

PHOTO = "pocketbug-{}.png"
_WATCHED = (".py", ".toml", ".tsx", ".tsj", ".tx", ".tj", *art.SUFFIXES, *maps.SUFFIXES)
_OUR_OWN = (PHOTO.format("*"), "*.diff.png")


class Watcher:
    def __init__(self, start: Start, recording: Path | None) -> None:
        self._start = start
        self._recording = recording
        self._changes = Changes(self._files)

    def has_news(self) -> bool:
        return self._changes.have_come()

    def _files(self) -> list[Path]:
        start = self._start
        try:
            folders = filter(None, (start.own_game, start.levels, start.drive))
            paths = [path for top in folders for path in layout.walk(top) if self._counts(path)]
            named = [Path(name) for name in (start.game, start.level) if name]  # A zip, a level.
            return paths + [path for path in named if path.is_file()]
        except (OSError, UserError):  # An editor may be halfway through a save.
            return []

    def _counts(self, path: Path) -> bool:
        is_ours = path == self._recording or any(map(path.match, _OUR_OWN))
        return path.suffix.lower() in _WATCHED and not is_ours
