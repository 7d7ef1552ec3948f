"""Where each picture is in the sheets, and the colours of the field's two faces."""

from console.api import Sheet, colors

FLOOR = 0
WALL = 1
APPLE = 2
FAINT_WALL = 3
FAINT_SNAKE = 5
CRASH = 7
SOIL = 50
KEY = 51
DOOR = 52
PORTAL = 53
GOLD = 55
FADED_GOLD = 56
SPARK = 60
# Each of these is followed by its turns, clockwise.
HEAD = 8
TAIL = 12
STRAIGHT = 16
CORNER = 18  # The first one joins right and down.
ARROW = 22

_BORDER = 26  # Each side has five colours and a wall.
BORDER_WALL = 5

# A face has its own colours for the floor, the dots, faint things, the walls and the snake.
_FACE_ENTRIES = (14, 1, 13, 2, 3, 8, 9)
_FACE_COLORS = (
    (colors.PINE, 0x24483E, 0x55786E, 0x5A6A8C, 0xB4C0D8, colors.GREEN, colors.MOSS),
    (0x341A38, 0x502C54, 0x80608A, 0xA0643C, 0xF0B070, colors.GREEN, colors.MOSS),
)


def border(side: int, color: int) -> int:
    """A side is named by the heading that enters through it."""
    return _BORDER + 6 * side + color


def color_face(sheet: Sheet, face: int) -> None:
    for index in range(len(_FACE_ENTRIES)):
        sheet.recolor(_FACE_ENTRIES[index], _FACE_COLORS[face][index])


def turn_snake_pale(sheet: Sheet) -> None:
    sheet.recolor(_FACE_ENTRIES[-2], colors.WHITE)
    sheet.recolor(_FACE_ENTRIES[-1], colors.RED)
