"""Notices when a file of the game, its levels or the drive has been saved."""

import contextlib
from pathlib import Path

from pocketbug.drive.build import layout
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
        self._stamps = self._read_stamps()

    def has_news(self) -> bool:
        before, self._stamps = self._stamps, self._read_stamps()
        return self._stamps != before

    def _read_stamps(self) -> dict[Path, int]:
        start, stamps = self._start, {}
        with contextlib.suppress(OSError, UserError):  # An editor may be halfway through a save.
            folders = filter(None, (start.own_game, start.levels, start.drive))
            paths = [path for top in folders for path in layout.walk(top) if self._counts(path)]
            named = [Path(name) for name in (start.game, start.level) if name]  # A zip, a level.
            for path in paths + [path for path in named if path.is_file()]:
                stamps[path] = path.stat().st_mtime_ns
        return stamps

    def _counts(self, path: Path) -> bool:
        is_ours = path == self._recording or any(map(path.match, _OUR_OWN))
        return path.suffix.lower() in _WATCHED and not is_ours
