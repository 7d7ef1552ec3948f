"""All that a game may use, apart from the level reader. See docs/api.md.

The functions here load what they need when they are first called.
"""

from __future__ import annotations

from micropython import const

from console import colors
from console import loader as _loader
from console.buttons import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from console.engine import host as _host
from console.engine.cursor import Cursor
from console.engine.game import BaseGame
from console.engine.scene import Scene
from console.engine.text import Text
from console.engine.tiles import Box, Grid, Sheet, Sprite
from console.engine.tunes import song, tune
from console.saves.store import store as _store

TYPE_CHECKING = const(0)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from console.kit.terrain import Hitbox
    from console.kit.tilemap import TileMap

    Value = TypeVar("Value")
else:

    def Hitbox(*values: Any, **named: Any) -> Any:
        return _loader.load("console.kit.terrain", "Hitbox")(*values, **named)

    def TileMap(*values: Any, **named: Any) -> Any:
        return _loader.load("console.kit.tilemap", "TileMap")(*values, **named)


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
    "ask_text",
    "brightness",
    "colors",
    "load",
    "music",
    "save",
    "song",
    "tilt",
    "tune",
    "unload",
)


def music(piece: list[bytes] | None) -> None:
    """Loop a song under the effects, or with None stop it."""
    if "music" not in _host.extras:
        if _loader.IS_SOURCE and _loader.room() < 25:
            if piece:
                piece.clear()  # Its notes' room is needed too.
            return
        from console.kit import music

        _host.extras["music"] = music
    _host.extras["music"].play(piece)


def _saved() -> Any:
    if "values" not in _host.extras:
        from console.kit import values

        _host.extras["values"] = values
    return _host.extras["values"]


def save(name: str, value: int | bool | str | bytes | None, now: bool = False) -> None:
    """Keep a value of this game's. It is written now, or at the next pause, end or quit."""
    _saved().save(_store, _host.game_id, name, value)
    if now:
        _store.commit(quietly=True)


def load(name: str, default: Value) -> Value:
    value: Value = _saved().load(_store, _host.game_id, name, default)
    return value


def ask_text(title: str, text: str, done: Callable[[str], object], limit: int = 20) -> None:
    """Open the keyboard. `done` gets the text, unless the player backs out."""
    from console.pages.keyboard import ask

    ask(title, text, done, limit)


def unload(*modules: str) -> None:
    """Forget modules that have done their work. Each is freed once nothing uses it."""
    for name in modules:
        _loader.unload(name)


def _sensed() -> Any:
    if "sensors" not in _host.extras:
        from console.kit import sensors

        _host.extras["sensors"] = sensors
    return _host.extras["sensors"]


def brightness() -> int:
    """The light sensor, from 0 to 100."""
    return int(_sensed().brightness())


class _Tilt:
    """From -100 to 100, with right and down positive."""

    @property
    def x(self) -> int:
        return int(_sensed().tilt(0))

    @property
    def y(self) -> int:
        return int(_sensed().tilt(1))


tilt = _Tilt()
