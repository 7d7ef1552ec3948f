"""Tiled's two notations, brought to the form that pytiled-parser reads.

That library wants every key that today's Tiled writes, even one with a default, and fails on
some parts that we have no use for. Scripts and earlier versions of Tiled write less.
"""

import base64
import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import pytiled_parser as tiled
from pytiled_parser.parsers.json import layer as json_layer
from pytiled_parser.parsers.json import tiled_object as json_object
from pytiled_parser.parsers.json import tileset as json_tileset
from pytiled_parser.parsers.tmx import layer as xml_layer
from pytiled_parser.parsers.tmx import tiled_object as xml_object
from pytiled_parser.parsers.tmx import tileset as xml_tileset
from pytiled_parser.tiled_object import TiledObject

from console.kit.map_rows import MapError

Keys = dict[str, Any]

_LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
_LAYER = {"name": "", "opacity": 1, "visible": 1, "offsetx": 0, "offsety": 0, "draworder": ""}
_OBJECT = {"id": 0, "name": "", "visible": 1, "rotation": 0}
_BOX = {"x": 0, "y": 0, "width": 0, "height": 0}
_TILESET = {"name": "", "tilecount": 0, "columns": 0, "margin": 0, "spacing": 0}
_UNUSED = ("wangsets", "transformations", "grid", "objectgroup")


def parse(text: str) -> "Node":
    if not text.strip():
        raise MapError("the file is empty", 1)
    try:
        if text.lstrip().startswith("<"):
            return _Xml(ElementTree.fromstring(text.lstrip(" \t\n")))
        return _Json(json.loads(text, parse_float=lambda word: _whole(float(word))))
    except json.JSONDecodeError as error:
        raise MapError(f"this is not JSON: {error.msg}", error.lineno) from None
    except ElementTree.ParseError as error:
        blank_lines = text[: text.index("<")].count("\n")
        cause = f"this is not XML: {error.msg.partition(':')[0]}"
        raise MapError(cause, blank_lines + error.position[0]) from None


def _whole(number: float) -> float:
    return int(number) if number.is_integer() else number


def _check_packed(layer: Keys, text: str, packing: str) -> None:
    """The library would unpack a small file to any size, a byte at a time."""
    name, size = f'the layer "{layer["name"]}"', 4 * int(layer["width"]) * int(layer["height"])
    if packing not in ("", "zlib", "gzip"):
        raise MapError(f"{name} is packed with {packing}; choose CSV or zlib as its format")
    try:
        data = base64.b64decode(text)
        if packing:
            data = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(data, size + 4)
    except (ValueError, zlib.error):
        raise MapError(f"the data of {name} is damaged") from None
    if len(data) != size:
        raise MapError(f"{name} does not have the map's {size // 4} cells")


class _Json:
    def __init__(self, keys: Keys) -> None:
        self.keys = dict(keys.items())

    def parts(self, kind: str) -> list["Node"]:
        """Its tilesets, layers or objects. A template has one of a kind."""
        found = [self.keys[kind]] if kind in self.keys else self.keys.get(kind + "s", [])
        return [_Json(part) for part in found]

    @property
    def kind(self) -> str:
        return str(self.keys["type"])

    def layer(self, size: Keys) -> tiled.Layer:
        """Without the layers or objects that are in it."""
        keys: Keys = _LAYER | {"image": ""} | self.keys | size
        keys |= {"properties": None, "chunks": None, "layers": [], "objects": [], "encoding": None}
        if isinstance(keys.get("data"), str):
            keys |= {"encoding": "base64", "compression": keys.get("compression") or ""}
            _check_packed(keys, keys["data"], keys["compression"])
        return json_layer.parse(keys, "utf-8")  # type: ignore[arg-type]

    def object(self) -> TiledObject:
        """Without its template."""
        keys = _OBJECT | _BOX | _plain_json(self.keys) | {"template": None}
        return json_object.parse(keys, "utf-8")  # type: ignore[arg-type]

    def tileset(self, size: Keys, folder: Path) -> tiled.Tileset:
        keys: Keys = _TILESET | size | _plain_json(self.keys)
        if isinstance(keys.get("tiles"), list):
            keys["tiles"] = [_plain_json(tile) for tile in keys["tiles"]]
        return json_tileset.parse(keys, 1, "utf-8", folder)  # type: ignore[arg-type]


def _plain_json(keys: Keys) -> Keys:
    keys = {key: value for key, value in keys.items() if key not in _UNUSED}
    if isinstance(keys.get("properties"), list):
        keys["properties"] = list(_json_properties(keys["properties"]))
    return keys


def _json_properties(properties: list[Keys]) -> Iterator[Keys]:
    """The members of a class become `name.member`, and a colour that is not set is left out."""
    for each in properties:
        if isinstance(each["value"], dict):
            members = each["value"].items()
            yield from _json_properties(
                [{"name": f"{each['name']}.{name}", "value": value} for name, value in members]
            )
        elif each.get("type") != "color" or each["value"]:
            yield {"type": "string"} | each


class _Xml:
    def __init__(self, element: Element) -> None:
        self._element = element
        self.keys: Keys = element.attrib

    def parts(self, kind: str) -> list["Node"]:
        tags = _LAYER_TAGS if kind == "layer" else (kind,)
        return [_Xml(part) for part in self._element if part.tag in tags]

    @property
    def kind(self) -> str:
        return "tilelayer" if self._element.tag == "layer" else self._element.tag

    def layer(self, size: Keys) -> tiled.Layer:
        layer = _element(self._element.tag, _LAYER | self.keys | size)
        if self.kind == "imagelayer":
            given = self._element.find("image")
            layer.append(_element("image", {"source": ""}) if given is None else given)
        for data in self._element.findall("data"):
            if data.get("encoding") == "base64":
                _check_packed(layer.attrib, data.text or "", data.get("compression", ""))
            elif not data.get("encoding"):  # The oldest form has an element for each cell.
                data.text = ",".join(cell.get("gid", "0") for cell in data)
            layer.append(data)
        return xml_layer.parse(layer, "utf-8")

    def object(self) -> TiledObject:
        thing = _plain_xml(self._element, _OBJECT | _BOX | self.keys | {"template": ""})
        return xml_object.parse(thing, "utf-8")

    def tileset(self, size: Keys, folder: Path) -> tiled.Tileset:
        tileset = _plain_xml(self._element, _TILESET | size | self.keys)
        for image in tileset.iter("image"):
            image.attrib = {"width": "0", "height": "0"} | image.attrib
        return xml_tileset.parse(tileset, 1, "utf-8", folder)


def _element(tag: str, keys: Keys) -> Element:
    return Element(tag, {key: str(value) for key, value in keys.items()})


def _plain_xml(given: Element, keys: Keys) -> Element:
    element = _element(given.tag, keys)
    for part in given:
        if part.tag == "properties":
            ElementTree.SubElement(element, part.tag).extend(list(_xml_properties(part, "")))
        elif part.tag not in _UNUSED:
            element.append(_plain_xml(part, part.attrib) if part.tag == "tile" else part)
    return element


def _xml_properties(properties: Element, prefix: str) -> Iterator[Element]:
    """As they come from JSON, where another object's id is a number."""
    for each in properties.findall("property"):
        name, kind = prefix + each.attrib["name"], each.get("type", "string")
        value = each.get("value", each.text or "")
        if kind == "class":
            for members in each.findall("properties"):
                yield from _xml_properties(members, name + ".")
        elif kind != "color" or value:
            kind = "int" if kind == "object" else kind
            yield _element("property", {"name": name, "type": kind, "value": value})


Node = _Json | _Xml
