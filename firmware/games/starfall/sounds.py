"""The tunes."""

from console.api import tune

SHIFT = tune("C5", 10)
TURN = tune("G5", 20)
HOLD = tune("E5 B4", 30)
LOCK = tune("G3 C3", 20)
CLEAR = tune("C5 E5 G5", 40)
BIG_CLEAR = tune("C5 G5 C6 E6 G6:2", 50)
LEVEL = tune("G5 - G5 A5 B5 D6:3", 50)
OVER = tune("C5 G4 E4 - D#4:2 C4:4", 90)
