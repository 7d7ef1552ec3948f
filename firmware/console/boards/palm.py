"""A 160x160 handheld with a pen. Copy this file for a home-built one.

Leave out whatever yours lacks: only the keys and the buttons are needed.
"""

import board
from analogio import AnalogIn
from audiopwmio import PWMAudioOut
from digitalio import DigitalInOut
from keypad import Keys

from console.boards import Profile
from console.buttons import DOWN, LEFT, PEN, RIGHT, SELECT, START, UP, A, B

_PAD = (board.BUTTON_UP, board.BUTTON_DOWN, board.BUTTON_LEFT, board.BUTTON_RIGHT)
_FACE = (board.BUTTON_A, board.BUTTON_B, board.BUTTON_START, board.BUTTON_SELECT, board.PEN_DOWN)

PROFILE = Profile(
    Keys(_PAD + _FACE, value_when_pressed=False, pull=True),
    (UP, DOWN, LEFT, RIGHT, A, B, START, SELECT, PEN),
    pen=(AnalogIn(board.PEN_X), AnalogIn(board.PEN_Y)),  # 0 to 65535 across the display
    audio=PWMAudioOut(board.AUDIO),
    neopixels=DigitalInOut(board.NEOPIXEL),
)
