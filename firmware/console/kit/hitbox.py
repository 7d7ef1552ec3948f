"""A rectangle to test for collisions."""

from __future__ import annotations


class Hitbox:
    """Where something is. It draws nothing."""

    def __init__(self, x: int, y: int, width: int, height: int) -> None:
        self.x = x
        self.y = y
        self.width = width
        self.height = height
        self._rest_x = self._rest_y = 0  # The parts of a pixel that `Terrain.slide` carries.

    def overlaps(self, other: Hitbox) -> bool:
        """Whether they share a pixel."""
        return (
            other.x - self.width < self.x < other.x + other.width
            and other.y - self.height < self.y < other.y + other.height
        )


class Roaming:
    """A drawing whose things are removed once they leave its area.

    Pool derives from this, so that TileMap can recognise one without importing it.
    """

    area: Hitbox
