"""A Tiled map, with the tilesets and templates that it keeps in other files."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pytiled_parser as tiled
from pytiled_parser.tiled_object import Rectangle, Tile, TiledObject

from console.kit.map_rows import MapError, check_size
from pocketbug.errors import UserError, warn
from pocketbug.formats.map_file import ID, MAX_SOURCE_KB
from pocketbug.formats.text_files import read_text
from pocketbug.formats.tiled import notations
from pocketbug.formats.tiled.notations import Node

# What an object may set in place of its template's: the file's keys, and the library's name.
_OVERRIDES = {"name": "name", "type": "class_", "class": "class_", "rotation": "rotation"}


class Thing(NamedTuple):
    """An object, with what it takes from its template."""

    shape: TiledObject
    tileset: tiled.Tileset | None  # If it shows a tile.
    tile: int


class Layer(NamedTuple):
    """A layer, with the visibility, offset and parallax of its groups applied."""

    own: tiled.Layer
    things: list[Thing]


class Document:
    def __init__(self, path: Path, folder: Path) -> None:
        """All that the map needs must be within `folder`, so that it travels with the game."""
        self._path = path
        self._folder = folder.resolve()
        self._templates: dict[Path, Thing] = {}
        root = notations.parse(read_text(path, MAX_SOURCE_KB))
        if root.keys.get("infinite") not in (None, False, "0"):
            raise MapError('the map is infinite; untick "Infinite" in Map > Map Properties')
        if (kind := root.keys.get("orientation", "orthogonal")) != "orthogonal":
            raise MapError(f"the map is {kind}, and only orthogonal ones can be shown")
        self.columns, self.rows = int(root.keys["width"]), int(root.keys["height"])
        self.tile_size = int(root.keys["tilewidth"]), int(root.keys["tileheight"])
        count = sum(node.kind == "tilelayer" for node in _all_layers(root))
        if not count:
            raise MapError("the map has no tile layer, and its objects are places, not pictures")
        check_size(self.columns, self.rows, count)
        self.tilesets = self._tilesets(root, path) or {1: self._unknown_tileset("")}
        self.layers = list(self._layers(root, tiled.Layer(name="")))

    def is_ours(self, path: Path) -> bool:
        return self._folder in path.resolve().parents and path.is_file()

    def _open(self, path: Path) -> Node:
        try:
            return notations.parse(read_text(path, MAX_SOURCE_KB))
        except MapError as error:
            raise MapError(f"{path.name}, line {error.line}: {error.cause}") from None
        except UserError as error:
            raise MapError(path.name + str(error).removeprefix(str(path))) from None

    def _tilesets(self, owner: Node, path: Path) -> dict[int, tiled.Tileset]:
        """The tilesets, by the first of their global ids."""
        nodes = owner.parts("tileset")
        return {int(node.keys["firstgid"]): self._tileset(node, path) for node in nodes}

    def _tileset(self, node: Node, path: Path) -> tiled.Tileset:
        if source := node.keys.get("source"):
            path = path.parent / source
            if not self.is_ours(path):
                cause = f"the tileset {source} is not in the game's folder, so its margin, spacing,"
                warn(self._path, 0, f"{cause} classes and animations are not read; move it there")
                return self._unknown_tileset(source)
            node = self._open(path)
        size = dict(zip(("tilewidth", "tileheight"), self.tile_size, strict=True))
        tileset = node.tileset(size, path.parent)
        tileset.name = tileset.name or source or (tileset.image.name if tileset.image else "")
        return tileset

    def _unknown_tileset(self, name: str) -> tiled.Tileset:
        return tiled.Tileset(name, *self.tile_size, tile_count=0, columns=0, firstgid=1)

    def _layers(self, owner: Node, group: tiled.Layer) -> Iterator[Layer]:
        for node in owner.parts("layer"):
            layer = node.layer({"width": self.columns, "height": self.rows})
            layer.visible = layer.visible and group.visible
            (x, y), (across, down) = group.offset, group.parallax_factor
            layer.offset = tiled.OrderedPair(layer.offset.x + x, layer.offset.y + y)
            own = layer.parallax_factor
            layer.parallax_factor = tiled.OrderedPair(own.x * across, own.y * down)
            if node.kind == "group":
                yield from self._layers(node, layer)
            else:
                yield Layer(layer, [self._thing(each) for each in node.parts("object")])

    def _thing(self, node: Node) -> Thing:
        own = _with_tile(node.object(), self.tilesets)
        if not (source := node.keys.get("template")):
            return own
        template, shape = self._template(source), own.shape
        # The library's own merging lets a JSON template win, and cannot mix the notations.
        for field in set(_OVERRIDES.values()):
            if not any(key in node.keys for key in _OVERRIDES if _OVERRIDES[key] == field):
                setattr(shape, field, getattr(template.shape, field))
        given = zip(("width", "height"), shape.size, template.shape.size, strict=True)
        shape.size = tiled.Size(*(mine if key in node.keys else its for key, mine, its in given))
        shape.properties = template.shape.properties | shape.properties
        if not isinstance(shape, Rectangle):  # It has a tile or points of its own.
            return own
        merged = type(template.shape)(**vars(template.shape) | vars(shape))
        return template._replace(shape=merged)

    def _template(self, source: str) -> Thing:
        path = self._path.parent / source
        if path not in self._templates:
            if not self.is_ours(path):
                raise MapError(f"the template {source} is not in the game's folder; move it there")
            root = self._open(path)
            shape = root.parts("object")[0].object()
            self._templates[path] = _with_tile(shape, self._tilesets(root, path))
        return self._templates[path]


def _all_layers(owner: Node) -> Iterator[Node]:
    for node in owner.parts("layer"):
        yield node
        yield from _all_layers(node)


def first_id(tilesets: dict[int, tiled.Tileset], gid: int) -> int:
    """The first id of the tileset that has this tile."""
    firsts = [first for first in tilesets if first <= gid & ID]
    if not firsts:
        raise MapError(f"no tileset has the tile with the id {gid & ID}")
    return max(firsts)


def _with_tile(shape: TiledObject, tilesets: dict[int, tiled.Tileset]) -> Thing:
    if not isinstance(shape, Tile):
        return Thing(shape, None, 0)
    first = first_id(tilesets, shape.gid)
    return Thing(shape, tilesets[first], (shape.gid & ID) - first)
