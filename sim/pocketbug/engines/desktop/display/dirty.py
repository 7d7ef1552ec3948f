"""Finds what a refresh has to send. Blinka's layers say so, and only changed ones are asked."""

from typing import Any

from pocketbug.engines.desktop.display import idle
from pocketbug.engines.desktop.display.blinka import Bitmap, Group, TileGrid

# Grids are made idle only at every so many refreshes. A sprite that often moves is cheaper awake.
_IDLE_EVERY = 4


class Tracker:
    """Does what Blinka's `_get_refresh_areas` and `_finish_refresh` do for the root group."""

    def __init__(self) -> None:
        self._root: Any = None
        self._changed: list[Any] = []
        self._unchanged: list[Any] = []
        self._shapes: list[Any] = []

    def start_anew(self, root: Any) -> None:
        """Call this before a refresh of the whole screen, which Blinka prepares itself."""
        idle.wake_within(self._root)
        self._root = root

    def areas(self) -> list[Any]:
        found: list[Any] = []
        grids = self._changed + self._unchanged + idle.woken
        idle.woken.clear()
        if idle.groups_have_changed:
            idle.groups_have_changed = False
            grids, self._shapes = [], []
            self._survey(self._root, grids, found)
        self._changed, self._unchanged = [], []
        for grid in grids:
            if _has_changed(grid):
                self._changed.append(grid)
                if not grid._rendered_hidden:
                    grid._get_refresh_areas(found)
            elif grid._rendered_hidden or idle.refreshes % _IDLE_EVERY == 0:
                idle.add(grid)
            else:
                self._unchanged.append(grid)
        for shape in self._shapes:
            if shape._pending_dirty_areas or getattr(shape._pixel_shader, "_needs_refresh", False):
                shape._get_refresh_areas(found)
        return found

    def finish(self) -> None:
        idle.refreshes += 1
        for grid in self._changed:
            grid._finish_refresh()
        for shape in self._shapes:
            if shape._refresh_state_dirty:
                shape._finish_refresh()

    def _survey(self, group: Any, grids: list[Any], areas: list[Any]) -> None:
        if group._removed_areas or group._item_removed:
            group._consume_removed_areas()
            if group._item_removed:
                areas.append(group._dirty_area)
                group._item_removed = False
        for layer in group._layers:
            if id(layer) in idle.grids:
                continue
            if isinstance(layer, Group):
                self._survey(layer, grids, areas)
            else:
                (grids if isinstance(layer, TileGrid) else self._shapes).append(layer)


def _has_changed(grid: Any) -> bool:
    bitmap, last = grid._bitmap, grid._previous_area
    return bool(
        grid._needs_refresh
        or grid._moved
        or grid._full_change
        or grid._partial_change
        or (grid._pixel_shader is not None and grid._pixel_shader._needs_refresh)
        or (isinstance(bitmap, Bitmap) and bitmap._dirty_area.x1 != bitmap._dirty_area.x2)
        or (last.x1 == last.x2 and not grid._rendered_hidden)
    )
