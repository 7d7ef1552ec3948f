"""All that a game may use, apart from the level reader. See docs/reference."""

from __future__ import annotations

from console import TYPE_CHECKING, colors, loader
from console.buttons import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from console.engine.game import BaseGame
from console.engine.scene import Scene
from console.engine.text import Text
from console.engine.tiles import Box, Sheet, Sprite
from console.engine.tunes import song, tune

# These are loaded when a game imports them, so that a game pays only for what it uses.
_KIT = {
    "Cursor": "console.kit.cursor",
    "Flash": "console.kit.flash",
    "Grid": "console.kit.grid",
    "Group": "console.kit.group",
    "Hitbox": "console.kit.hitbox",
    "Paragraph": "console.kit.paragraph",
    "Pool": "console.kit.pool",
    "TileMap": "console.kit.tilemap",
    "angle_to": "console.kit.angles",
    "as_typed": "console.typography",
    "ask_text": "console.kit.asking",
    "best_score": "console.kit.best_score",
    "brightness": "console.kit.sensors",
    "choose": "console.kit.interludes",
    "cosine": "console.kit.angles",
    "fade": "console.kit.interludes",
    "load": "console.kit.values",
    "load_song": "console.kit.song_files",
    "music": "console.kit.music",
    "save": "console.kit.values",
    "say": "console.kit.interludes",
    "shake": "console.kit.interludes",
    "sine": "console.kit.angles",
    "sounds": "console.kit.sound_effects",
    "tilt": "console.kit.sensors",
    "unload": "console.kit.unloading",
}

if TYPE_CHECKING:
    from console.kit.angles import angle_to, cosine, sine
    from console.kit.asking import ask_text
    from console.kit.best_score import best_score
    from console.kit.cursor import Cursor
    from console.kit.flash import Flash
    from console.kit.grid import Grid
    from console.kit.group import Group
    from console.kit.hitbox import Hitbox
    from console.kit.interludes import choose, fade, say, shake
    from console.kit.music import music
    from console.kit.paragraph import Paragraph
    from console.kit.pool import Pool
    from console.kit.sensors import brightness, tilt
    from console.kit.song_files import load_song
    from console.kit.sound_effects import sounds
    from console.kit.tilemap import TileMap
    from console.kit.unloading import unload
    from console.kit.values import load, save
    from console.typography import as_typed

    # Only for type checkers. A board ignores it, and elsewhere `import *` would load the whole kit.
    __all__ = (
        "DOWN", "LEFT", "RIGHT", "SELECT", "UP", "A", "B", "BaseGame", "Box", "Cursor", "Flash",
        "Grid", "Group", "Hitbox", "Paragraph", "Pool", "Scene", "Sheet", "Sprite", "Text",
        "TileMap", "angle_to", "ask_text", "best_score", "brightness", "choose", "colors", "cosine",
        "fade", "load", "music", "save", "say", "shake", "sine", "song", "sounds", "tilt", "tune",
        "unload", "as_typed", "load_song",
    )  # fmt: skip
else:

    def __getattr__(name: str) -> object:
        if name not in _KIT:
            raise AttributeError("console.api has no " + name)
        return loader.load(_KIT[name], name)
