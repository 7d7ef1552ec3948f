"""The effects and the music."""

from console.api import load_song, tune

SHIFT = tune("C5", 10)
TURN = tune("G5", 20)
HOLD = tune("E5 B4", 30)
LOCK = tune("G3 C3", 20)
CLEAR = tune("C5 E5 G5", 40)
BIG_CLEAR = tune("C5 G5 C6 E6 G6:2", 50)
LEVEL = tune("G5 - G5 A5 B5 D6:3", 50)
LOSE = tune("C5 G4 E4 - D#4:2 C4:4", 90)
WIN = tune("A4 C5 E5 A5 - G5 A5:4", 80)
DANGER = tune("A#5 E5 A#5 E5", 50)

MUSIC = load_song("music.txt", 200)
