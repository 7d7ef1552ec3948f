"""Turns what board/_weighing.py finds into a PyBadge's kilobytes, with the bench's own gauge."""

from pathlib import Path
from typing import Any

from pocketbug.circuitpython import heap
from pocketbug.engines.micropython.gauge import Gauge, Reading

# The bench pauses and ends a round at its fullest. This is what those screens add to the play.
_ENDING_BYTES = 9000
_NO_LIMIT = 1 << 29  # The page lets a game play on, however large it is.


def weigh(messages: list[tuple[str, Any]]) -> dict[str, object]:
    """`messages` are as the bench's gauge hears them, from the start to one census."""
    gauge = Gauge(Path("/drive"), _NO_LIMIT, False)
    readings: list[Reading] = []
    for kind, value in messages:
        gauge.takes(kind, value, lambda _: None, lambda _, reading: readings.append(reading))
    last = readings[-1]
    parts = heap.parts(last.objects + _ENDING_BYTES, last.of_game, last.names, last.names_text)
    return {"kb": heap.needed(parts) / 1024, "parts": {name: parts[name] / 1024 for name in parts}}
