"""The games. The launcher lists every folder here that has a game.py."""

BUILT_IN = ("bugs", "nametag", "ox", "snake", "starfall")
