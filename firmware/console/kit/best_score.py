"""The best score or time in the running game's top five."""

from console.cartridge import about_file
from console.engine import host
from console.saves.store import store
from console.scores.tables import table_key, unpack_scores


def best_score() -> int:
    game = host.game
    if not game:
        raise RuntimeError("best_score needs a running game: call it in setup")
    is_time = about_file.read(game.folder + "/about.txt").first("rank", game.mode) == "time"
    table = unpack_scores(store.get(table_key(host.game_id, game.mode, is_time)))
    return table[0][1] if table else 0
