"""The process in which an author's levels.py checks and packs the game's levels.

There is no board here. A format that needs one, or a file, fails, and is left to the board.
"""

import builtins
import contextlib
import importlib
import io
import json
import pickle
import sys
import traceback
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, NoReturn

from pocketbug import firmware
from pocketbug.formats.packed_levels import pack

# What a board has too, and a game's rules may import. Later, no module can be read from the disk.
_STANDARD = "__future__ array binascii collections gc math random re struct time typing".split()
_HARMLESS_EVENTS = ("import", "compile", "exec", "object.", "sys._getframe", "builtins.id")


class _Sources:
    """Imports the game's modules from memory."""

    def __init__(self, game: str, sources: dict[str, bytes]) -> None:
        self._package = "games." + game
        self._sources = sources

    def find_spec(self, name: str, path: Sequence[str] | None, target: Any = None) -> Any:
        if not (name + ".").startswith(self._package + "."):
            return None
        stem = "/".join(name.split(".")[2:])
        if stem + ".py" in self._sources:
            return ModuleSpec(name, self, origin=stem + ".py")  # type: ignore[arg-type]
        folder = stem + "/" if stem else ""
        if any(file.startswith(folder) for file in self._sources):
            origin = folder + "__init__.py"
            return ModuleSpec(name, self, origin=origin, is_package=True)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        file = str(module.__spec__ and module.__spec__.origin)
        unevaluated = sys.modules["__future__"].annotations.compiler_flag  # As on a board.
        exec(compile(self._sources.get(file, b""), file, "exec", unevaluated), vars(module))


class _Api(ModuleType):
    """console.api. What needs a board can be imported and inherited from, but not called."""

    def __init__(self) -> None:
        super().__init__("console.api")
        vars(self).update(firmware.plain_api())

    def __getattr__(self, name: str) -> type:
        if name.startswith("__"):
            raise AttributeError(name)

        def refuse(*arguments: object, **keywords: object) -> NoReturn:
            raise RuntimeError(f"{name} needs a board")

        return type(name, (), {"__new__": refuse})


def _keep_off_the_computer(event: str, arguments: object) -> None:
    """The drive's paths would name this computer's files. This guards against accidents only."""
    if not event.startswith(_HARMLESS_EVENTS):
        raise RuntimeError("it needs a board's files or modules")


def _answer(game: str, sources: dict[str, bytes], modes: list[str], texts: dict[str, bytes]) -> Any:
    try:
        form = importlib.import_module(f"games.{game}.levels").FORMAT
        data, faults = pack(form, sources["levels.py"], modes, texts)
        return {"data": data.hex(), "faults": [(name, int(n), str(why)) for name, n, why in faults]}
    except BaseException as error:
        frames = traceback.walk_tb(error.__traceback__)
        places = [(frame.f_code.co_filename, line) for frame, line in frames]
        file, line = [("levels.py", 0), *(place for place in places if place[0] in sources)][-1]
        return {"failure": [file, line, f"{type(error).__name__}: {error}"]}


def main() -> None:
    game, sources, modes, texts = pickle.load(sys.stdin.buffer)
    for name in _STANDARD:
        importlib.import_module(name)
    vars(builtins)["const"] = sys.modules["micropython"].const
    sys.modules["console.api"] = vars(sys.modules["console"])["api"] = _Api()
    sys.meta_path.insert(0, _Sources(game, sources))
    sys.addaudithook(_keep_off_the_computer)
    with contextlib.redirect_stdout(io.StringIO()):
        answer = _answer(game, sources, modes, texts)
    print(json.dumps(answer))
