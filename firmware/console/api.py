"""All that a game may use, apart from the level reader. See docs/api.md."""

from __future__ import annotations

from console import TYPE_CHECKING, colors, loader
from console.buttons import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from console.engine.cursor import Cursor
from console.engine.game import BaseGame
from console.engine.scene import Scene
from console.engine.text import Text
from console.engine.tiles import Box, Grid, Sheet, Sprite
from console.engine.tunes import song, tune
from console.loader import unload

# These are loaded when a game imports them, so that a game pays only for what it uses.
_KIT = {
    "Hitbox": "console.kit.hitbox",
    "TileMap": "console.kit.tilemap",
    "as_typed": "console.typography",
    "ask_text": "console.pages.keyboard",
    "brightness": "console.kit.sensors",
    "load": "console.kit.values",
    "load_song": "console.kit.song_files",
    "music": "console.kit.music",
    "save": "console.kit.values",
    "tilt": "console.kit.sensors",
}

if TYPE_CHECKING:
    from console.kit.hitbox import Hitbox
    from console.kit.music import music
    from console.kit.sensors import brightness, tilt
    from console.kit.song_files import load_song
    from console.kit.tilemap import TileMap
    from console.kit.values import load, save
    from console.pages.keyboard import ask_text
    from console.typography import as_typed
else:

    def __getattr__(name: str) -> object:
        if name not in _KIT:
            raise AttributeError("console.api has no " + name)
        return loader.load(_KIT[name], name)


__all__ = (
    "DOWN",
    "LEFT",
    "RIGHT",
    "SELECT",
    "UP",
    "A",
    "B",
    "BaseGame",
    "Box",
    "Cursor",
    "Grid",
    "Hitbox",
    "Scene",
    "Sheet",
    "Sprite",
    "Text",
    "TileMap",
    "as_typed",
    "ask_text",
    "brightness",
    "colors",
    "load",
    "load_song",
    "music",
    "save",
    "song",
    "tilt",
    "tune",
    "unload",
)
