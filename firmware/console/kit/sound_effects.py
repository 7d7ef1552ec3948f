"""Ready-made sound effects, for `play`."""

from console.engine.tunes import tune


class _Sounds:
    BLIP = tune("A5", 25)
    COIN = tune("B5 E6:4", 40)
    DOOR = tune("~C4:2 G3 C4 G4", 35)
    EXPLOSION = tune("~A5>A4 ~A4>C3:3", 100)
    HIT = tune("~C7 G4>G3:2", 35)
    HURT = tune("A4>A3 F4>C3", 110)
    JUMP = tune("G4>A5", 130)
    LASER = tune("A6>A4", 90)
    LOSE = tune("G4 F#4 F4 E4>A3:3", 150)
    POWER_UP = tune("C5>G5 E5>B5 G5>G6", 90)
    SWISH = tune("~C6>C8", 90)
    WIN = tune("G5 C6 E6 G6:2 E6 G6:4", 80)


sounds = _Sounds()
