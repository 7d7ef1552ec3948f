"""Finds the mistakes that beginners make in a game, and says what to write.

All of this runs on the desktop, so that it takes none of a board's memory. A finding is only ever
a warning: the line may never run, and a guess must not stop a game that works.
"""
