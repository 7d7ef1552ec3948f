"""The console's colours. Any 0xRRGGBB works too."""

from typing import Final

NIGHT: Final[int]
"""Nearly black."""
DEEP: Final[int]
"""A very dark blue."""
SLATE: Final[int]
"""A dark blue-grey."""
GREY: Final[int]
"""A light grey."""
WHITE: Final[int]
"""A warm white."""
RED: Final[int]
"""Red."""
ORANGE: Final[int]
"""Orange."""
YELLOW: Final[int]
"""Yellow."""
GREEN: Final[int]
"""A bright green."""
MOSS: Final[int]
"""A dark green."""
CYAN: Final[int]
"""A light blue-green."""
BLUE: Final[int]
"""Blue."""
PURPLE: Final[int]
"""Purple."""
BROWN: Final[int]
"""Brown."""
PINE: Final[int]
"""A very dark green."""
