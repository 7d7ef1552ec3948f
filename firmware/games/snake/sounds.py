"""The effects and the music."""

from console.api import load_song, tune

START = tune("G4 C5", 40)
EAT = tune("C5 G5", 30)
GOLD = tune("E6 G6 C7:2", 40)
KEY = tune("A5 E6", 40)
UNLOCK = tune("A5 E6 - A4 E5 A5:2", 40)
FLIP = tune("D4 A4 D5", 20)
WARP = tune("A5 D5 A4 D6", 20)
CRASH = tune("F4 C#4 A3 F3:2", 50)
LEVEL = tune("C5 E5 G5 C6:2", 70)
LOSE = tune("E4:2 D#4:2 D4:2 - A3:5", 80)
WIN = tune("C5 G5 E5 C6 - A5 B5 C6:4", 90)

MUSIC = load_song("music.txt", 190)
