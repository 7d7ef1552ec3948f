"""`audiopwmio`: sound through PWM."""

from ._speaker import Output as PWMAudioOut

__all__ = ("PWMAudioOut",)
