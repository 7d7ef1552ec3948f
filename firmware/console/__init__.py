"""The console. Games use `console.api` and `console.level`; the rest is private.

This file imports nothing, so that boot.py and the desktop tools can use the
parts that need no hardware.
"""

TYPE_CHECKING = False  # A board has no `typing` module to take this from.
