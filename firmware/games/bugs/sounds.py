"""The effects and the music."""

from console.api import load_song, tune

from . import rules

SOUNDS = {
    rules.TURNED: tune("G4", 20),
    rules.CRUMBLED: tune("A3 D#3 F3", 20),
    rules.TUNNELLED: tune("G5 C5 G4 C5 G5", 20),
    rules.SWITCHED: tune("C6 - F5", 20),
    rules.ATE: tune("E6 B6", 30),
    rules.ARRIVED: tune("C5 G5 C6", 50),
    rules.WON: tune("G5 C6 E6", 80),
    rules.FELL: tune("A5 F5 C#5 A4 F4 C#4:2", 50),
    rules.CRUMB_LEFT: tune("E5 D#5 B4:3", 100),
    rules.REPEATS: tune("C5 A4 C5 A4:2", 90),
    rules.PLACED: tune("C4 G4", 30),
    rules.REMOVED: tune("G4 C4", 30),
    rules.OCCUPIED: tune("D3", 80),
    rules.NONE_LEFT: tune("D3 - D3", 50),
}
GO = tune("C5 E5", 40)
REWIND = tune("G5 E5 C5", 30)

SONG = load_song("music.txt", 200)
