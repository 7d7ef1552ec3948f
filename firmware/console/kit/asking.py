"""Opens the keyboard, whose code is on the heap only while it is on the screen."""

from __future__ import annotations

from console import TYPE_CHECKING, loader
from console.engine import loop

if TYPE_CHECKING:
    from collections.abc import Callable


def ask_text(title: str, text: str, done: Callable[[str], object], limit: int = 20) -> None:
    """Let the player edit a text of up to `limit` characters. Cancelling does not call `done`."""
    # These would fail later, where the error could not name the author's line.
    if not callable(done) or not 0 <= limit <= 9999:
        raise TypeError('ask_text needs a function and a limit: ask_text("Name", "", self.named)')
    before = loader.loaded()
    from console.pages.keyboard import Keyboard

    loader.unload_since(before)
    loop.push(Keyboard(str(title), str(text), done, int(limit)))
