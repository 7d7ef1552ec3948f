"""The end of a round: what it has earned is recorded, and its result is shown."""

from __future__ import annotations

from console import TYPE_CHECKING
from console.engine import loop
from console.engine.text import fit
from console.play.result import Result
from console.saves.store import store
from console.scores.tables import tally_prefix
from console.scores.top_five import TopFive

if TYPE_CHECKING:
    from collections.abc import Callable

    from console.cartridge.cartridge import Cartridge
    from console.engine.game import BaseGame
    from console.engine.host import Outcome, Stage

ONE_FILE = True  # See docs/internals/linker.md.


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
        key = tally_prefix(cartridge.id, game.mode) + outcome.tally
        store.put(key, str(int(store.get(key).decode("utf-8") or 0) + 1).encode())
    is_time = cartridge.about.first("rank", game.mode) == "time"
    top = TopFive(store, cartridge.id, game.mode, is_time, 0 if is_trial else int(game.score))
    verb = "next level" if outcome.onward else "again"
    if outcome.tally and game.mode == cartridge.about.first("suggest") and not stage:
        cartridge.mode = cartridge.about.modes()[0]  # The player has been through it.
        verb = "play " + fit(cartridge.mode_name(cartridge.mode), 11)
    loop.push(Result(game.layers, outcome, top, (verb, go_on)))
