"""All that a game may use, apart from the level reader. See docs/api.md."""

from console import colors
from console.buttons import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from console.cursor import Cursor
from console.game import BaseGame
from console.scene import Scene
from console.sound import tune
from console.text import Text
from console.tiles import Box, Grid, Sheet, Sprite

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
    "Scene",
    "Sheet",
    "Sprite",
    "Text",
    "colors",
    "tune",
)
