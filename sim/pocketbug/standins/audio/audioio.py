"""`audioio`: sound through a DAC."""

from ._speaker import Output as AudioOut

__all__ = ("AudioOut",)
