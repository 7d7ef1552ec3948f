"""The decorators of `functools`, and the contexts of `contextlib` and `warnings`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def cache(function: "Any") -> "Any":
    known: dict[object, object] = {}

    def remembering(*arguments: object) -> object:
        if arguments not in known:
            known[arguments] = function(*arguments)
        return known[arguments]

    return remembering


def lru_cache(size: int) -> "Any":
    return lambda function: function


def cached_property(method: "Any") -> property:
    name = "_cached_" + method.__name__

    def read(owner: object) -> object:
        if not hasattr(owner, name):
            setattr(owner, name, method(owner))
        return getattr(owner, name)

    return property(read)


class suppress:
    def __init__(self, *kinds: type) -> None:
        self._kinds = kinds

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: object, trace: object) -> bool:
        return isinstance(error, self._kinds)


catch_warnings = suppress


def simplefilter(action: str) -> None:
    """MicroPython warns of nothing."""
