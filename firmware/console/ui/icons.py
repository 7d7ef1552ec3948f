"""Where each of the menus' small pictures is in icons.bmp."""

from micropython import const

ICON_FILE = const("/console/art/icons.bmp")
ICON_SIZE = 8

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
