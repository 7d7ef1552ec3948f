"""The buttons, for code that runs without a board."""

from typing import Final

RIGHT: Final[int]
"""The right button."""
DOWN: Final[int]
"""The down button."""
LEFT: Final[int]
"""The left button."""
UP: Final[int]
"""The up button."""
A: Final[int]
"""The A button."""
B: Final[int]
"""The B button."""
START: Final[int]
"""The START button."""
SELECT: Final[int]
"""The SELECT button."""
