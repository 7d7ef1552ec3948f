"""Ways to tell the player something. The message screen is loaded only when it is needed."""

from console.engine import loop
from console.saves.store import FULL, store


def tell(title: str, *paragraphs: str, is_error: bool = False) -> None:
    from console.pages.message import Error, Message

    loop.push((Error if is_error else Message)(title, paragraphs))


def tell_if_full() -> None:
    """Say so if a change did not fit the saves. The launcher tells of other problems."""
    if store.complaint() == FULL:
        tell("Not saved", FULL + ".", "Delete a level of your own to make room.")
