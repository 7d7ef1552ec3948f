"""Loads the code whose name is only known at run time, and forgets code that has had its turn."""

from __future__ import annotations

import sys

from console import TYPE_CHECKING

if TYPE_CHECKING:
    from typing import Any


def load(module: str, name: str) -> Any:
    """One name from a module. Once that is loaded, this makes no garbage."""
    return getattr(sys.modules.get(module) or __import__(module, None, None, (name,)), name)


def loaded() -> tuple[str, ...]:
    return tuple(sys.modules)


def unload_since(before: tuple[str, ...]) -> None:
    """Forget all that was loaded after `loaded` gave this."""
    unload(*set(sys.modules).difference(before))


def unload(*modules: str) -> None:
    """Forget modules that have done their work. Each is freed once nothing uses it."""
    for name in modules:
        if name in sys.modules:
            del sys.modules[name]
            package, _, child = name.rpartition(".")
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)
