"""The effects and the music."""

from console.api import song, tune

PLACE = tune("E4 A4", 30)
RUN = tune("C5 E5 G5", 50)
UNDO = tune("A4 E4 C4", 30)
REFUSE = tune("D3", 80)
RIGHT = tune("G5 C6:2", 60)
WIN = tune("E5 G5 C6 - G5 C6 E6:4", 80)
LOSE = tune("G4 E4 - F4 D4 C4:4", 100)

# It is a slow waltz, to think to. Each line is four bars, and the last is the bass.
MUSIC = song(
    "E5:4 G5:2  B4:4 E5:2  A4:2 C5:2 F5:2  D5:4 -:2 "
    "E5:4 G5:2  B5:3 A5 G5:2  F5:2 E5:2 C5:2  D5:4 -:2 "
    "G5:3 E5 C5:2  G5:3 E5 B4:2  A4 C5 F5:2 A5:2  G5:4 -:2 "
    "E5:2 D5:2 C5:2  B4:2 E5:2 G5:2  F5:4 A4:2  B4:4 -:2 "
    "| C3:2 G3:2 E4:2  E3:2 B3:2 G3:2  F3:2 A3:2 C4:2  G3:2 B3:2 D4:2",
    230,
)
