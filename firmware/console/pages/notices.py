"""Ways to tell the player something. The screen for it is loaded only then."""

from console.engine import loop
from console.saves.store import FULL, store


def tell(title: str, *paragraphs: str, is_error: bool = False) -> None:
    from console.pages.message import Error, Message

    loop.push((Error if is_error else Message)(title, paragraphs))


def save() -> None:
    """Commit the saves, and say so if they do not fit. The launcher tells of other problems."""
    if store.commit() == FULL:
        tell("Not saved", FULL + ".", "Delete a level of your own to make room.")
