"""CircuitPython's own modules, for the virtual board. Both engines run this code.

So it keeps to what MicroPython has, stays small (its memory counts against the
firmware's budget), and makes no garbage where the real module makes none.
"""

TYPE_CHECKING = False
