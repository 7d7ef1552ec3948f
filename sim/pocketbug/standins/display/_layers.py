"""Walks the layers on the screen."""

from __future__ import annotations

from .. import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any


def visible(group: Any, x: int = 0, y: int = 0, scale: int = 1, without: Any = None) -> Any:
    """Every layer that shows, bottom first, with the origin and the scale that it is under."""
    if group is None or group.hidden:
        return
    # A label's `scale` is that of a group inside it.
    own_scale = 1 if hasattr(group, "bounding_box") else group.scale
    x, y, scale = x + group.x * scale, y + group.y * scale, scale * own_scale
    for index in range(len(group)):
        layer = group[index]
        if not layer.hidden and layer is not without:
            yield layer, x, y, scale
            if hasattr(layer, "append"):
                yield from visible(layer, x, y, scale)
