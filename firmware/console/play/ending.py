"""The end of a round: what it has earned is recorded, and its result is shown."""

from __future__ import annotations

from console import TYPE_CHECKING
from console.engine import loop
from console.play.result import Result
from console.saves.store import store
from console.scores.top_five import TopFive

if TYPE_CHECKING:
    from collections.abc import Callable

    from console.cartridge.cartridge import Cartridge
    from console.engine.game import BaseGame
    from console.engine.host import Outcome, Stage


def show(
    cartridge: Cartridge,
    game: BaseGame,
    stage: Stage | None,
    outcome: Outcome,
    is_trial: bool,
    go_on: Callable[[], None],
) -> None:
    if stage and stage.is_solved:
        outcome.won, outcome.has_star = True, stage.has_star
        outcome.ends_campaign = stage.number > 1 and not stage.has_next
    if outcome.tally and not is_trial:
        key = f"{cartridge.id}/tally/{game.mode}/{outcome.tally}"
        store.put(key, str(int(store.get(key).decode("utf-8") or 0) + 1).encode())
    is_time = cartridge.about.first("rank", game.mode) == "time"
    top = TopFive(store, cartridge.id, game.mode, is_time, 0 if is_trial else int(game.score))
    loop.push(Result(game.layers, outcome, top, go_on))
