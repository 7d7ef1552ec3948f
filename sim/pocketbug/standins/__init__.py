"""CircuitPython's own modules, for the virtual board. Both engines run this code.

So it keeps to what MicroPython has, and makes no garbage where the real module
makes none. There they share one namespace (see engines/micropython/pack.py), so no
two of them may define the same name.
"""

from typing import TYPE_CHECKING, TypeVar

__all__ = ("DESKTOP", "TYPE_CHECKING", "desktop_only")

DESKTOP = True  # The MicroPython engine leaves out what is under `if DESKTOP:`.

T = TypeVar("T")


def desktop_only(definition: T) -> T:
    """The MicroPython engine leaves this out: the console does not need it to run."""
    return definition
