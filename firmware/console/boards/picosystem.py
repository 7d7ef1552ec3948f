"""Pimoroni PicoSystem. X serves as SELECT and Y as START."""

import board
from audiopwmio import PWMAudioOut
from keypad import Keys

from console.boards import Profile
from console.buttons import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B

_PAD = (board.SW_UP, board.SW_DOWN, board.SW_LEFT, board.SW_RIGHT)
_FACE = (board.SW_A, board.SW_B, board.SW_X, board.SW_Y)

PROFILE = Profile(
    Keys(_PAD + _FACE, value_when_pressed=False, pull=True),
    (UP, DOWN, LEFT, RIGHT, A, B, SELECT, START),
    audio=PWMAudioOut(board.AUDIO),
    nvm_appends=True,
)
