"""What the launcher offers, and what it says about each."""

from __future__ import annotations

from console import files
from console.cartridge.about_file import entry, lines
from console.levels.totals import totals
from console.saves.store import store
from console.scores.tables import clock_text, unpack_scores

ONE_FILE = True  # See docs/internals/linker.md.

NAME_TAG = "nametag"
NAME_TAG_FOLDER = "/games/" + NAME_TAG


def folders() -> list[str]:
    """The games, the name tag, then other people's programs."""
    games = sorted(
        [name for name in files.names("/games") if files.has_code(f"/games/{name}/game")]
    )
    games = [name for name in games if name != NAME_TAG] + [NAME_TAG] * (NAME_TAG in games)
    programs = sorted(files.names("/programs"))
    programs = [name for name in programs if files.exists(f"/programs/{name}/about.txt")]
    return ["/games/" + name for name in games] + ["/programs/" + name for name in programs]


def id_of(folder: str) -> str:
    return folder.rpartition("/")[2]


def title_and_tagline(folder: str) -> tuple[str, str]:
    found: dict[str, str] = {}
    try:
        for key, mode, value in map(entry, lines(folder + "/about.txt")):
            if key in ("title", "tagline") and not mode:
                found.setdefault(key, value)
            if len(found) == 2:  # These two usually come first, and the rest is slow to read.
                break
    except (OSError, UnicodeError):
        return id_of(folder), "about.txt cannot be read"
    return found.get("title") or id_of(folder), found.get("tagline", "")


def record(game_id: str) -> str:
    """The best that the player has done: stars, a score, a time, levels or wins."""
    solved, stars = totals(game_id)
    wins = 0
    score = time = ("", 0)
    for key in store.keys(game_id + "/"):
        kind = key.split("/")[1]
        if kind == "scores":
            best = unpack_scores(store.get(key))[0]
            score = best if best[1] > score[1] else score
        elif kind == "times":
            time = unpack_scores(store.get(key))[0]
        elif kind == "tally" and key.endswith("/Won"):
            wins += int(store.get(key).decode("utf-8"))
    if score[1] or time[1]:
        best_ever = f"Best {score[1] or clock_text(time[1])} by {score[0] or time[0]}"
        return f"★ {stars}  {best_ever}" if stars else best_ever
    if stars:
        return f"★ {stars}   ✓ {solved} solved"
    return f"✓ {solved} solved" if solved else f"Won {wins}" if wins else ""
