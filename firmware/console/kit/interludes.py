"""The ways in which a game stops its time for a moment: words, a menu, a fade and a shake.

Their code is on the heap only until the last of them ends, so that it never lies beside a result.
"""

from __future__ import annotations

from console import TYPE_CHECKING, loader

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable


def say(text: object, then: Callable[[], object] | None = None, name: object = "") -> None:
    before = loader.loaded()
    from console.kit.speech import Speech

    Speech(text, then, name).begin(before)


def choose(title: object, rows: Iterable[object], then: Callable[[int], object]) -> None:
    before = loader.loaded()
    from console.kit.choice import Choice

    Choice(title, rows, then).begin(before)


def fade(then: Callable[[], object] | None = None, ms: int = 400) -> None:
    before = loader.loaded()
    from console.kit.transitions import Fade

    Fade(then, ms).begin(before)


def shake(pixels: int = 3) -> None:
    before = loader.loaded()
    from console.kit.transitions import Shake

    Shake(pixels).begin(before)
