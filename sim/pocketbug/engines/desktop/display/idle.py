"""The TileGrids that a refresh need not look at, since nothing has touched them.

A program may hold hundreds, a grid for each letter, and refresh hundreds of times a second.
"""

from typing import Any

from pocketbug.engines.desktop.display.library import displayio

refreshes = 0
grids: dict[int, int] = {}  # By a grid's id, the refresh since which it has been idle.
woken: list[Any] = []
groups_have_changed = True
_of_palette: dict[Any, dict[int, Any]] = {}
_of_bitmap: dict[Any, dict[int, Any]] = {}


def _sources(grid: Any) -> list[tuple[dict[Any, dict[int, Any]], Any]]:
    """What can change the grid's picture without touching the grid."""
    found = []
    if isinstance(grid._pixel_shader, displayio.Palette):
        found.append((_of_palette, grid._pixel_shader))
    if isinstance(grid._bitmap, displayio.Bitmap):
        found.append((_of_bitmap, grid._bitmap))
    return found


def add(grid: Any) -> None:
    """From the present refresh on, which has not dealt with it."""
    grids[id(grid)] = refreshes
    for users, source in _sources(grid):
        users.setdefault(source, {})[id(grid)] = grid


def wake(grid: Any) -> None:
    """Before anything about it changes."""
    missed = refreshes - grids.pop(id(grid))
    woken.append(grid)
    for users, source in _sources(grid):
        del users[source][id(grid)]
        if not users[source]:
            del users[source]
    if grid._rendered_hidden:
        # As on a board, a hidden grid forgets and recalls its last place by turns.
        last = grid._previous_area
        for _ in range(min(missed, 2 - missed % 2)):
            if last.x1 == last.x2:
                grid._current_area.copy_into(last)
            else:
                last.x2 = last.x1


def wake_within(layer: Any) -> None:
    """Before it leaves its group, or the display."""
    global groups_have_changed
    groups_have_changed = True
    if id(layer) in grids:
        wake(layer)
    elif isinstance(layer, displayio.Group):
        for child in layer._layers:
            wake_within(child)


def wake_the_repainted() -> None:
    """Those whose palette or bitmap has changed."""
    found = [users for palette, users in _of_palette.items() if palette._needs_refresh]
    found += [users for b, users in _of_bitmap.items() if b._dirty_area.x1 != b._dirty_area.x2]
    for users in found:
        for grid in list(users.values()):
            wake(grid)
