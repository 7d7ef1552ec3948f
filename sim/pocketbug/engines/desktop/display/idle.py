"""The TileGrids that a refresh need not look at, since nothing has touched them.

A program may hold hundreds, a grid for each letter, and refresh hundreds of times a second.
"""

from typing import Any

from pocketbug.engines.desktop.display.library import displayio

refreshes = 0
grids: dict[int, int] = {}  # By a grid's id, the refresh since which it has been idle.
woken: list[Any] = []
groups_have_changed = True
_users: dict[int, dict[int, Any]] = {}  # The idle grids of each shader and bitmap, by ids.


def add(grid: Any) -> None:
    """Make a grid idle, beginning with the present refresh."""
    grids[id(grid)] = refreshes
    for source in id(grid._pixel_shader), id(grid._bitmap):
        _users.setdefault(source, {})[id(grid)] = grid


def wake(grid: Any) -> None:
    """Call this before anything about an idle grid changes."""
    missed = refreshes - grids.pop(id(grid))
    woken.append(grid)
    for source in id(grid._pixel_shader), id(grid._bitmap):
        del _users[source][id(grid)]
        if not _users[source]:
            del _users[source]
    if grid._rendered_hidden:
        # As on a board, a hidden grid forgets and recalls its last place by turns.
        last = grid._previous_area
        for _ in range(min(missed, 2 - missed % 2)):
            if last.x1 == last.x2:
                grid._current_area.copy_into(last)
            else:
                last.x2 = last.x1


def wake_within(layer: Any) -> None:
    """Wake all the grids in a layer, before it leaves its group or the display."""
    global groups_have_changed
    groups_have_changed = True
    if id(layer) in grids:
        wake(layer)
    elif isinstance(layer, displayio.Group):
        for child in layer._layers:
            wake_within(child)


def wake_users(source: Any) -> None:
    """Wake the grids that use a palette or a bitmap that is changing."""
    if id(source) in _users:
        for grid in list(_users[id(source)].values()):
            wake(grid)
