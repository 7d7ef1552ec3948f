"""How often each mode has ended in each way, as figures under a bar of the same colours."""

from __future__ import annotations

from micropython import const

from console import TYPE_CHECKING, colors
from console.engine.text import Text, fit
from console.engine.tiles import Box
from console.saves.store import store
from console.scores.tables import tally_prefix

if TYPE_CHECKING:
    from console.cartridge.cartridge import Cartridge
    from console.engine.scene import Scene

    Counts = list[tuple[str, int]]
    Block = tuple[str, Counts]  # A mode's name, and its counts.

_LINE = const(9)
_ACROSS = const(2)
_BAR_LEFT = const(82)
_BAR_WIDTH = const(72)
_OWN_COLORS = {"Won": colors.GREEN, "Lost": colors.RED}
_COLORS = (colors.CYAN, colors.ORANGE, colors.YELLOW, colors.PURPLE)


def _counts(game_id: str, mode: str) -> Counts:
    prefix = tally_prefix(game_id, mode)
    keys = sorted(store.keys(prefix), key=lambda key: (key != prefix + "Won", key))
    return [(key[len(prefix) :], int(store.get(key).decode("utf-8"))) for key in keys]


def _height(counts: Counts) -> int:
    return _LINE * (1 + max(1, (len(counts) + _ACROSS - 1) // _ACROSS)) + 1


def pages(game: Cartridge, height: int) -> list[list[Block]]:
    """Share the modes out among pages. There are no pages if nothing has been counted."""
    blocks = [(game.mode_name(mode), _counts(game.id, mode)) for mode in game.about.modes()]
    found: list[list[Block]] = []
    free = 0
    for block in blocks if any([counts for _, counts in blocks]) else ():
        if _height(block[1]) > free:
            found.append([])
            free = height
        found[-1].append(block)
        free -= _height(block[1])
    return found


def add_page(scene: Scene, blocks: list[Block], y: int) -> None:
    gap = 0 if scene.height == 128 else 24 // len(blocks)
    for name, counts in blocks:
        y += gap // 2
        scene.add(Text(4, y, fit(name, 12)))
        scene.add(Box(_BAR_LEFT, y + 1, _BAR_WIDTH, 5, colors.DEEP))
        if not counts:
            scene.add(Text(10, y + _LINE, "Not played yet", colors.GREY))
        total, before = sum([count for _, count in counts]), 0
        for index, (outcome, count) in enumerate(counts):
            color = _OWN_COLORS.get(outcome, _COLORS[index % len(_COLORS)])
            left, right = [_BAR_WIDTH * part // total for part in (before, before + count)]
            scene.add(Box(_BAR_LEFT + left, y + 1, right - left, 5, color))
            words = f"{fit(outcome, 10 - len(str(count)))} {count}"
            x, row = 10 + 72 * (index % _ACROSS), 1 + index // _ACROSS
            scene.add(Text(x, y + _LINE * row, words, color))
            before += count
        y += _height(counts) + gap // 2
