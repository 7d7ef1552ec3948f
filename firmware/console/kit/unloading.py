"""Lets a game forget modules of its own, and libraries."""

from console import loader


def unload(*modules: str) -> None:
    for name in modules:
        if not isinstance(name, str) or name.partition(".")[0] == "console":
            raise ValueError("unload needs the name of a library, or of a module of the game")
    loader.unload(*modules)
