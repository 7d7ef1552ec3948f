"""The seven pieces, the well, and the piece in it. Row 0 is the top one that shows."""

from binascii import unhexlify

KINDS = "IOTSZJL"  # A kind is an index into this.
I, O, T = range(3)  # noqa: E741

# Each kind and each turn clockwise has four cells of a 4x4 box, as hex digits: 4 * row + column.
_SHAPES = (
    "4567 26ae 89ab 159d 1256 1256 1256 1256 1456 1569 4569 1459 1245 156a 5689 0459"
    " 0156 2569 459a 1458 0456 1259 456a 1589 2456 159a 4568 0159"
)
CELLS = unhexlify("0" + "0".join(_SHAPES.replace(" ", "")))  # Each digit becomes a byte.

# These are the wall kicks of the Super Rotation System.
# Each turn clockwise has four (right, up) offsets to try after (0, 0).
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

HIDDEN = 4  # Pieces enter through so many rows above the well.

# Every move ends in one of these.
MOVED, LEFT_WALL, RIGHT_WALL, FLOOR, STACK, CANNOT_ROTATE, CANNOT_HOLD, NO_ROOM = range(8)
LOCKED, TOPPED_OUT, BAD_DATA = range(8, 11)


class Well:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.rows = [bytearray(width) for _ in range(HIDDEN + height)]  # A cell is 0 or kind + 1.
        self.stack_top = height  # No row above this one holds a cell, so no search looks there.
        self.kind = -1  # There is no piece yet.
        self.rotation = self.column = self.row = 0  # The column and the row are its box's.

    def column_of(self, part: int) -> int:
        return self.column + CELLS[16 * self.kind + 4 * self.rotation + part] % 4

    def row_of(self, part: int) -> int:
        return self.row + CELLS[16 * self.kind + 4 * self.rotation + part] // 4

    def obstacle(self, column: int, row: int) -> int:
        """What is at a cell, as the outcome of moving there."""
        if column < 0 or column >= self.width:
            return LEFT_WALL if column < 0 else RIGHT_WALL
        if row >= self.height:
            return FLOOR
        return STACK if row < -HIDDEN or self.rows[HIDDEN + row][column] else MOVED

    def place(self, kind: int, rotation: int, column: int, row: int) -> int:
        """Put the piece somewhere, unless something is in the way."""
        if kind not in _KINDS or rotation not in _ROTATIONS:
            return BAD_DATA
        if not isinstance(column + row + kind + rotation, int):
            return BAD_DATA
        for part in range(4):
            cell = CELLS[16 * kind + 4 * rotation + part]
            outcome = self.obstacle(column + cell % 4, row + cell // 4)
            if outcome != MOVED:
                return outcome
        self.kind = kind
        self.rotation = rotation
        self.column = column
        self.row = row
        return MOVED

    def fill(self, column: int, row: int, kind: int) -> int:
        """Add one cell to the stack."""
        if kind not in _KINDS or self.obstacle(column, row) != MOVED:
            return BAD_DATA
        self.rows[HIDDEN + row][column] = kind + 1
        self.stack_top = min(self.stack_top, row)
        return LOCKED

    def room_below(self, room: int) -> int:
        """How many rows the piece can fall, looking no further than `room`."""
        for part in range(4):
            cell = CELLS[16 * self.kind + 4 * self.rotation + part]
            column, below = self.column + cell % 4, self.row + cell // 4 + 1
            row, end = max(below, self.stack_top), min(below + room, self.height)
            while row < end and not self.rows[HIDDEN + row][column]:
                row += 1
            room = min(row, end) - below
        return room

    def remove_full_rows(self, removed: list[int]) -> int:
        """Return how many there were, and write their rows into a list, from the top."""
        count = 0
        for index in range(HIDDEN + self.stack_top, len(self.rows)):
            cells = self.rows[index]
            if all(cells):
                removed[count] = index - HIDDEN
                count += 1
                for column in range(self.width):
                    cells[column] = 0
                self.rows.insert(0, self.rows.pop(index))
        self.stack_top += count
        return count


_KINDS = tuple(range(len(KINDS)))
_ROTATIONS = (0, 1, 2, 3)
