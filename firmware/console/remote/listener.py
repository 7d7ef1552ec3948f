"""Answers one request between two frames, while a player has the board."""

from __future__ import annotations

from console import TYPE_CHECKING
from console.engine import loop
from console.hardware.sound import speaker
from console.remote import looks, wire
from console.saves.keeper import keeper

if TYPE_CHECKING:
    from collections.abc import Callable

    from console.launcher.home import Visit


def listen(visit: Callable[[str, bool], Visit]) -> None:
    """`visit` begins a visit to a game."""
    if request := wire.read_request():
        number, verb, arguments = request
        speaker.hush()  # A picture takes long enough for a note to drone.
        if verb == "take":
            keeper.write()
            wire.send_answer(number)
            wire.start_session()
        elif verb == "open":
            wire.send_answer(number)
            if loop.stack[-1].screen == "launcher":
                from console.launcher.home import Home

                loop.later(lambda: Home(visit).play_directly(arguments[0]))
        else:
            looks.answer_look(number, verb, arguments)
