"""Lets the computer play the console, a frame at a time."""

from __future__ import annotations

import traceback

from adafruit_ticks import ticks_diff, ticks_ms

from console import TYPE_CHECKING, loader
from console.boards import profile
from console.engine import host, loop
from console.remote import inputs, originals, wire

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any


def _play(times: list[int], changes: Any, count: int, counts_pictures: bool) -> Iterator[None]:
    inputs.add_changes(changes)
    while count:
        began = ticks_ms()
        yield
        times.append(ticks_diff(ticks_ms(), began))
        count -= not (counts_pictures and loop.undrawn)


def _act(verb: str, arguments: list[Any], reach_into: Callable[..., object]) -> list[object]:
    """The result, and the traceback if it failed."""
    try:
        if verb == "try":
            from console.remote import trials

            return [list(trials.attempt(*arguments)), ""]
        if not host.game:
            raise RuntimeError("no game is being played")
        result = reach_into(host.game, *arguments)
    except Exception as error:
        return [None, "".join(traceback.format_exception(error))]
    return [result if isinstance(result, (int, bool, float, str)) else None, ""]


def _look(request: wire.Request) -> None:
    """Answer a look and free its code again, to leave a game under test all the room there is."""
    before = loader.loaded()
    from console.remote.looks import answer_look

    loader.unload_since(before)
    answer_look(*request)


def frames(
    begin: wire.Request, power_on_ms: int, reach_into: Callable[..., object]
) -> Iterator[None]:
    """Yield whenever a frame is due. The caller runs it, so that it has all of the stack."""
    last, _, (_, is_scripted) = begin
    real_keys = profile.keys.events

    def player_wants_the_board() -> bool:
        return is_scripted and real_keys.get_into(originals.real_event)

    if is_scripted:
        inputs.take_over(profile)
    outcome: list[Any] = [power_on_ms]  # The answer to the last request that changed something.
    request: wire.Request | None = begin
    while request:
        number, verb, arguments = request
        if verb == "play" and number != last:
            last, outcome = number, []
            yield from _play(outcome, *arguments)
        elif verb in ("reach", "try") and number != last:
            last, outcome = number, _act(verb, arguments, reach_into)
        if number == last:  # If the answer was lost, the request comes again, and is done already.
            wire.send_answer(number, (outcome,))
        elif verb == "take":
            wire.send_answer(number)
            wire.start_session()
        elif verb == "leave":
            wire.send_answer(number)
            return
        else:
            _look(request)
        request = originals.next_request(player_wants_the_board)
