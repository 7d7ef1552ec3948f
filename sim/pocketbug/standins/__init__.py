"""CircuitPython's own modules, for the virtual board. Both engines run this code.

So it keeps to what MicroPython has, and makes no garbage where the real module
makes none. There they share one namespace (see vm_build.py), so no two of them
may define the same name.
"""

from typing import TYPE_CHECKING, TypeVar

__all__ = ("TYPE_CHECKING", "desktop_only")

T = TypeVar("T")


def desktop_only(definition: T) -> T:
    """Marks what the console never uses. The MicroPython engine leaves it out."""
    return definition
