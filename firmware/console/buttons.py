"""The buttons. The directions come first and run clockwise, so they serve as headings."""

RIGHT = 0
DOWN = 1
LEFT = 2
UP = 3
A = 4
B = 5
START = 6
SELECT = 7
PEN = 8  # For board profiles: the key that closes when the pen touches.

NAMES = ("RIGHT", "DOWN", "LEFT", "UP", "A", "B", "START", "SELECT")
