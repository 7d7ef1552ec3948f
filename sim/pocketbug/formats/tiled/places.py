"""Tiled's objects become places: upright boxes with a name and properties."""

import math
from collections.abc import Iterator
from pathlib import Path

import pytiled_parser as tiled
from pytiled_parser.tiled_object import Ellipse, Polygon, Polyline

from pocketbug.formats.map_file import Place
from pocketbug.formats.tiled.documents import Layer, Thing

_Point = tuple[float, float]


def places(layer: Layer) -> Iterator[Place]:
    """An object is found by its name and by its class; with neither, by its layer's name."""
    for thing in layer.things:
        shape = thing.shape
        tile = (thing.tileset and thing.tileset.tiles or {}).get(thing.tile) or tiled.Tile(id=0)
        properties = (tile.properties or {}) | shape.properties
        plain = {name: _plain(value) for name, value in properties.items()}
        points = [_on_map(point, thing, layer.own.offset) for point in _outline(thing, tile)]
        is_slanted = shape.rotation % 90 and any(shape.size) and not isinstance(shape, Ellipse)
        if is_slanted or isinstance(shape, Polygon | Polyline):
            plain.setdefault("points", [[round(x), round(y)] for x, y in points])
        (left, *_, right), (top, *_, bottom) = (sorted(2 * axis) for axis in zip(*points))  # noqa: B905
        box = round(left), round(top), max(1, round(right - left)), max(1, round(bottom - top))
        names = [name for name in (shape.name, shape.class_ or tile.class_) if name]
        for name in dict.fromkeys(names or [layer.own.name]):
            yield Place(name, box, plain)


def _plain(value: object) -> object:
    if isinstance(value, tiled.Color):
        return value.red << 16 | value.green << 8 | value.blue
    if isinstance(value, Path):
        return value.as_posix() if value.parts else ""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _outline(thing: Thing, tile: tiled.Tile) -> list[_Point]:
    """Its corners before it is turned, measured from the point by which Tiled holds it."""
    shape, tileset = thing.shape, thing.tileset
    if isinstance(shape, Polygon | Polyline):
        return [(x, y) for x, y in shape.points]
    (width, height), left, top = shape.size, 0.0, 0.0
    if tileset:
        width = width or tile.width or tileset.tile_width
        height = height or tile.height or tileset.tile_height
        held = "bottomleft" if tileset.alignment in (None, "unspecified") else tileset.alignment
        left, top = tileset.tile_offset or (0, 0)
        left -= width * _share(str(held), "left", "right")
        top -= height * _share(str(held), "top", "bottom")
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]


def _share(alignment: str, start: str, end: str) -> float:
    return 0 if start in alignment else 1 if end in alignment else 0.5


def _on_map(point: _Point, thing: Thing, offset: _Point) -> _Point:
    """Tiled turns an object clockwise."""
    angle, (x, y), (left, top) = math.radians(thing.shape.rotation), point, thing.shape.coordinates
    cos, sin = round(math.cos(angle), 9), round(math.sin(angle), 9)
    return offset[0] + left + x * cos - y * sin, offset[1] + top + x * sin + y * cos
