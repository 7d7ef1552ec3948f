"""The seven pieces, and the wall kicks of the Super Rotation System."""

KINDS = "IOTSZJL"  # A kind is an index into this.
I, O, T = range(3)  # noqa: E741

# For each kind and each turn clockwise, four cells of a 4x4 box as hex digits: 4 * row + column.
_SHAPES = (
    "4567 26ae 89ab 159d 1256 1256 1256 1256 1456 1569 4569 1459 1245 156a 5689 0459"
    " 0156 2569 459a 1458 0456 1259 456a 1589 2456 159a 4568 0159"
)
CELLS = bytes([int(digit, 16) for digit in _SHAPES if digit != " "])

# From each rotation to the next clockwise: four (right, up) offsets to try after (0, 0).
# The turn back uses the same offsets, negated.
KICKS = (
    (-1, 0, -1, 1, 0, -2, -1, -2),
    (1, 0, 1, -1, 0, 2, 1, 2),
    (1, 0, 1, 1, 0, -2, 1, -2),
    (-1, 0, -1, -1, 0, 2, -1, 2),
)
I_KICKS = (
    (-2, 0, 1, 0, -2, -1, 1, 2),
    (-1, 0, 2, 0, -1, 2, 2, -1),
    (2, 0, -1, 0, 2, 1, -1, -2),
    (1, 0, -2, 0, 1, -2, -2, 1),
)
