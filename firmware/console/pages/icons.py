"""The small pictures of the menus."""

from console.engine.tiles import Sheet

PLAY = 0
RESTART = 1
QUIT = 2
DOT = 3
SPEAKER = 4
MUSIC_NOTE = 5
HELP = 6
SUN = 7
CLOCK = 8
POWER = 9
BIN = 10
SLIDERS = 11
TROPHY = 12
PENCIL = 13
FLAG = 14
ERASER = 15
GOLD_MEDAL = 16  # Silver and bronze follow it.

ICONS = Sheet("/console/art/icons.bmp", 8)
