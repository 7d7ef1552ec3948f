"""The tunes."""

from console.api import tune

START = tune("G4 C5", 40)
EAT = tune("C5 G5", 30)
FLIP = tune("D4 A4 D5", 20)
CRASH = tune("F4 C#4 A3 F3:2", 50)
LEVEL = tune("C5 E5 G5 C6:2", 70)
LOSE = tune("E4:2 D#4:2 D4:2 - A3:5", 80)
WIN = tune("C5 G5 E5 C6 - A5 B5 C6:4", 90)
