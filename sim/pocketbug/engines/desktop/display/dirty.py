"""Finds what a refresh has to send. Blinka's layers say so, and only changed ones are asked."""

from typing import Any

from pocketbug.engines.desktop.display.blinka import Bitmap, Group, TileGrid


class Refresh:
    """Does what Blinka's `_get_refresh_areas` and `_finish_refresh` do for a group."""

    def __init__(self, root: Any) -> None:
        self.areas: list[Any] = []
        self._changed: list[Any] = []
        self._look_at(root)

    def _look_at(self, group: Any) -> None:
        if group._removed_areas or group._item_removed:
            group._consume_removed_areas()
            if group._item_removed:
                self.areas.append(group._dirty_area)
                group._item_removed = False
        for layer in reversed(group._layers):
            if isinstance(layer, TileGrid):
                shader, bitmap, last = layer._pixel_shader, layer._bitmap, layer._previous_area
                if (
                    layer._needs_refresh
                    or layer._moved
                    or layer._full_change
                    or layer._partial_change
                    or (shader is not None and shader._needs_refresh)
                    or (
                        isinstance(bitmap, Bitmap)
                        and bitmap._dirty_area.x1 != bitmap._dirty_area.x2
                    )
                    or (last.x1 == last.x2 and not layer._rendered_hidden)
                ):
                    if not layer._rendered_hidden:
                        layer._get_refresh_areas(self.areas)
                    self._changed.append(layer)
                elif layer._rendered_hidden:
                    # As on a board, a hidden grid forgets and recalls its last place by turns.
                    if last.x1 == last.x2:
                        layer._current_area.copy_into(last)
                    else:
                        last.x2 = last.x1
            elif isinstance(layer, Group):
                self._look_at(layer)
            else:
                layer._get_refresh_areas(self.areas)
                self._changed.append(layer)

    def finish(self) -> None:
        for layer in self._changed:
            layer._finish_refresh()
