"""Named tuples, data classes and their like, `defaultdict` and `struct`."""

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

error = ValueError
calcsize, pack, unpack = struct.calcsize, struct.pack, struct.unpack


def _fill(record: "Any", *values: object, **named: object) -> None:
    """lowering.py has given the class its `_fields`. A default is the class's attribute."""
    for name, value in list(zip(record._fields, values)) + list(named.items()):
        setattr(record, name, value)
    for name in record._fields[len(values) :]:
        value = getattr(record, name)
        setattr(record, name, value.make() if isinstance(value, field) else value)


class field:
    def __init__(self, default_factory: "Any") -> None:
        self.make = default_factory


def dataclass(kind: "Any" = None, **options: bool) -> "Any":
    if not kind:
        return dataclass
    kind.__init__ = _fill
    return kind


s = dataclass  # As attrs calls it.


class NamedTuple:
    _fields: "Any" = ()
    __init__ = _fill

    def _values(self) -> "tuple[Any, ...]":
        return tuple([getattr(self, name) for name in self._fields])

    def __iter__(self) -> "Any":
        return iter(self._values())

    def __eq__(self, other: "Any") -> bool:
        return isinstance(other, (tuple, NamedTuple)) and self._values() == tuple(other)

    def __getitem__(self, at: "Any") -> "Any":
        return self._values()[at]

    def _replace(self, **named: object) -> object:
        return type(self)(*self._values(), **named)

    def __lt__(self, other: "Any") -> bool:
        return self._values() < tuple(other)

    def __hash__(self) -> int:
        return hash(self._values())


def TypeVar(name: str, bound: object = None) -> None:
    """Only annotations use one."""


class TypedDict:
    def __init__(self, *description: object, **options: bool) -> None:
        """Only annotations use one."""


def cast(kind: object, value: object) -> object:
    return value


class util:
    """Of `importlib`. No optional module is here."""

    find_spec = staticmethod(lambda name: None)


class defaultdict(dict):  # type: ignore[type-arg]
    def __init__(self, make: "Any") -> None:
        super().__init__()
        self._make = make

    def __getitem__(self, key: object) -> object:
        found = self.get(key)
        return self.setdefault(key, self._make()) if found is None else found


class Struct:
    def __init__(self, layout: str) -> None:
        self._layout, self.size = layout, calcsize(layout)

    def pack(self, *values: object) -> "Any":
        return pack(self._layout, *values)
