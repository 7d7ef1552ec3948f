"""The games. The launcher lists every folder here that has a game.py."""
