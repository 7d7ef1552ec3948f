"""Named tuples, data classes, `defaultdict` and `struct`."""

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

calcsize, pack, unpack = struct.calcsize, struct.pack, struct.unpack


def _fill(record: "Any", *values: object, **named: object) -> None:
    """lowering.py has given the class its `_fields`. A default is the class's attribute."""
    for name, value in list(zip(record._fields, values)) + list(named.items()):
        setattr(record, name, value)
    for name in record._fields[len(values) :]:
        if isinstance(getattr(record, name), field):
            setattr(record, name, getattr(record, name).make())


class field:
    def __init__(self, default_factory: "Any") -> None:
        self.make = default_factory


def dataclass(kind: "Any" = None, frozen: bool = False) -> "Any":
    if not kind:
        return dataclass
    kind.__init__ = _fill
    return kind


class NamedTuple:
    _fields: "Any" = ()
    __init__ = _fill

    def _values(self) -> "tuple[Any, ...]":
        return tuple([getattr(self, name) for name in self._fields])

    def __iter__(self) -> "Any":
        return iter(self._values())

    def __eq__(self, other: "Any") -> bool:
        return self._values() == tuple(other)

    def __lt__(self, other: "Any") -> bool:
        return self._values() < tuple(other)

    def __hash__(self) -> int:
        return hash(self._values())


def TypeVar(name: str, bound: object = None) -> None:
    """Only annotations use one."""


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
