"""At each refresh, tells js/engine/scene.js where the layers lie in the VM's memory."""

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_address = __import__("uctypes").addressof
_show = __import__("_host").show
_board = __import__("_standins")
_TileGrid = _board.TileGrid
_refresh = _board._Screen.refresh
_store = object.__setattr__


class _Remembered:
    """A packed field is a long integer here, and slow to read. So the layer keeps its value too.

    MicroPython looks in the instance first when it reads, and in the class first when it writes.
    """

    def __init__(self, name: str, field: "Any") -> None:
        self._name, self._field = name, field

    def __get__(self, layer: object, owner: object) -> object:
        value = self._field.__get__(layer, owner)
        _store(layer, self._name, value)
        return value

    def __set__(self, layer: object, value: object) -> None:
        if value is not getattr(layer, self._name):
            self._field.__set__(layer, value)
            self.__get__(layer, None)


def _describe(grid: "Any") -> None:
    """All but its place. The buffers never move, so this holds until it gets other ones."""
    bitmap, colors, tiles = grid.bitmap, grid.pixel_shader._data, grid._tiles
    shape = grid.width, grid.tile_width, grid.tile_height
    sheet = _address(bitmap._data), bitmap.width, bitmap.height, bitmap.bits_per_value
    spans = _address(tiles), len(tiles), _address(colors), len(colors)
    _store(grid, "_described", (array("i", shape + sheet + spans), bitmap, grid.pixel_shader))


def _list(group: "Any", x: int, y: int, scale: int, words: "array[int]") -> None:
    """As the stand-in `_layers` walks them, which would take longer than most games' frames."""
    x, y = x + group.x * scale, y + group.y * scale
    scale *= 1 if hasattr(group, "bounding_box") else group.scale
    add = words.append
    for layer in group._layers:
        if layer.hidden:
            continue
        if not isinstance(layer, _TileGrid):
            _list(layer, x, y, scale, words)
            continue
        rest, bitmap, palette = layer._described
        if bitmap is not layer.bitmap or palette is not layer.pixel_shader:
            _describe(layer)
            rest = layer._described[0]
        add(x + layer.x * scale)
        add(y + layer.y * scale)
        add(scale)
        words.extend(rest)


def show(screen: "Any") -> None:
    words = array("i")
    if screen.root_group is not None and not screen.root_group.hidden:
        _list(screen.root_group, 0, 0, 1, words)
    _show(_address(words), len(words))


def _show_and_refresh(screen: "Any") -> object:
    show(screen)
    return _refresh(screen)


def install() -> None:
    _board._Screen.refresh = _show_and_refresh
    _TileGrid._described = None, None, None
    for kind in (_board._Layer, _TileGrid, _board.Group):
        for name, field in list(kind.__dict__.items()):
            if isinstance(field, _board._Field):
                setattr(kind, name, _Remembered(name, field))
