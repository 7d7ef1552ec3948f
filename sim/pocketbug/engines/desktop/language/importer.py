"""Imports the drive's code apart from the simulator's own, by CircuitPython's rules."""

import importlib.machinery
import importlib.util
import os
import sys
import sysconfig
from collections.abc import Callable, Sequence
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

from pocketbug.circuitpython import board_modules, removed
from pocketbug.engines.desktop import notices
from pocketbug.engines.desktop.display import cut_text
from pocketbug.engines.desktop.display.terminal import Console
from pocketbug.engines.desktop.language import builtin_modules, compiler
from pocketbug.standins.host import _clock
from pocketbug.standins.host._pipe import config

_BUILTINS_MODULE = ModuleType("builtins")
_BUILTINS = vars(_BUILTINS_MODULE)
_MPY_VERSION = b"\x06"  # Of CircuitPython 9 and 10.
# pip's names that do not follow from the module's.
_PIP_NAMES = {"adafruit_button": "display-button"}


def is_drive_code(frame: FrameType) -> bool:
    return frame.f_builtins is _BUILTINS


def _breakpoint() -> None:
    from pocketbug.engines.desktop.debugger import Debugger  # pdb is slow to import.

    if not _clock.meter:  # Both trace the code, and the bench has nobody to ask.
        Debugger(is_drive_code).set_trace(sys._getframe(1))


class Importer:
    def __init__(self, resolve: Callable[[str], Path], console: Console) -> None:
        self.modules: dict[str, ModuleType] = {}
        self._compiled: set[str] = set()
        self._resolve = resolve
        self._console = console
        self._sys = builtin_modules.system(self.modules, console)
        self._builtin = {"sys": self._sys, "builtins": _BUILTINS_MODULE}
        _BUILTINS.update(builtin_modules.global_names(console), __import__=self._import)
        _BUILTINS["breakpoint"] = _breakpoint

    def run_file(self, name: str) -> None:
        self._execute(ModuleType("__main__"), self._resolve(name), name)

    def _import(
        self,
        name: str,
        caller: Any = None,
        _: Any = None,
        names: Sequence[str] | bool | None = (),
        level: int = 0,
    ) -> ModuleType:
        if level:
            name = importlib.util.resolve_name("." * level + name, caller["__package__"])
        module = self._load(name)
        for child in names if isinstance(names, Sequence) else ():  # A board also takes True.
            if child != "*":
                self._load_name(module, child)
        return module if names else self._load(name.partition(".")[0])

    def _load_name(self, module: ModuleType, name: str) -> None:
        try:
            getattr(module, name)
        except builtin_modules.NotSimulated as error:
            raise ImportError(str(error)) from None
        except AttributeError:
            if "__path__" not in vars(module):
                cause = f"can't import name {name} from {module.__name__}"
                raise ImportError(cause + removed.advice(f"{module.__name__}.{name}")) from None
            # A module that is still loading is not yet an attribute of its package.
            setattr(module, name, self._load(f"{module.__name__}.{name}"))

    def _load(self, name: str) -> ModuleType:
        if name in self.modules or name in self._builtin:
            return self.modules.get(name) or self._builtin[name]
        package, _, child = name.rpartition(".")
        if builtin := builtin_modules.load(name, self._console):
            return self._builtin.setdefault(name, builtin)
        parent = self._load(package) if package else None
        if name in self.modules:
            return self.modules[name]
        found = self._find_child(parent, name) if parent else self._find(name)
        if not found:
            return self.modules.setdefault(name, builtin_modules.frozen(name))
        path, shown = found
        module = self.modules[name] = ModuleType(name)
        module.__package__ = package
        if path.is_dir():
            vars(module).update(__package__=name, __path__=shown, _folder=path)
            path, shown = path / "__init__.py", shown + "/__init__.py"
        try:
            if path.exists():
                self._execute(module, path, shown)
            elif path.with_suffix(".mpy").exists():
                raise _needs_source(name)
        except BaseException:
            self.modules.pop(name, None)
            raise
        if parent:
            setattr(parent, child, module)
        return module

    def _find_child(self, parent: ModuleType, name: str) -> tuple[Path, str]:
        child = name.rpartition(".")[2]
        if hasattr(parent, "_folder"):
            for file in (child, child + ".py"):
                if os.path.exists(f"{parent._folder}/{file}"):
                    return parent._folder / file, f"{parent.__path__}/{file}"
            if (compiled := parent._folder / f"{child}.mpy").is_file():
                _check_bytecode(compiled, f"{parent.__path__}/{child}.mpy")
                raise _needs_source(name)
        raise ImportError(f"no module named '{name}'")

    def _find(self, name: str) -> tuple[Path, str] | None:
        """None for a module that is frozen into the board."""
        if name in board_modules.FROM_PIP:
            return _from_pip(name)
        for folder in self._sys.path:
            if folder == ".frozen" and name in board_modules.FROZEN:
                return None
            path, source, compiled = (
                self._resolve(f"{folder or '.'}/{name}{suffix}") for suffix in ("", ".py", ".mpy")
            )
            shown = f"{folder}/{name}".lstrip("/")
            if source.is_file() and not (path / "__init__.py").is_file():
                return source, shown + ".py"
            if path.is_dir():
                return _package(name, path, shown)
            if compiled.is_file():
                _check_bytecode(compiled, shown + ".mpy")
                return _from_pip(name)
        if config["lend_libraries"] and name.startswith(board_modules.LIBRARY_PREFIXES):
            print(f"Note: the drive has no lib folder. A board needs {name} in it.")
            return _from_pip(name)
        raise ImportError(f"no module named '{name}'{removed.advice(name)}")

    def _execute(self, module: ModuleType, path: Path, shown: str) -> None:
        code = compiler.compiled(path.read_bytes(), shown)
        if shown not in self._compiled:  # Whether the cache was warm must not move the clock.
            self._compiled.add(shown)
            _clock.waits += 1
        if config["is_console"] and shown.startswith("games/") and notices.is_users(shown):
            cut_text.watch_texts(self.modules)
        vars(module).update(__file__=shown, __builtins__=_BUILTINS)
        exec(code, vars(module))
        if shown == "console/kit/interludes.py":
            cut_text.watch_menus(module)


def _package(name: str, folder: Path, shown: str) -> tuple[Path, str]:
    """Even a compiled library may have some source: Adafruit leaves an empty __init__.py."""
    files = () if name in ("console", "games") else folder.rglob("[!.]*.mpy")
    compiled = [path for path in files if not path.with_suffix(".py").exists()]
    if not compiled:
        return folder, shown
    _check_bytecode(min(compiled), shown)
    return _from_pip(name)


def _check_bytecode(path: Path, shown: str) -> None:
    """Its source is run in its place, but only if a board would have loaded it."""
    header = path.read_bytes()[:2]
    if header != b"C" + _MPY_VERSION:
        # Before version 7, CircuitPython's own files began as MicroPython's do.
        cause = "MicroPython .mpy file" if header.startswith(b"M") else "incompatible .mpy file"
        raise ValueError(f"{cause}; replace {shown} with the one from the 9.x or 10.x bundle")


def _needs_source(name: str) -> ImportError:
    return ImportError(f"{name} is compiled (.mpy); put its .py source on the drive")


def _from_pip(name: str) -> tuple[Path, str]:
    """The source of a library that the drive has only in compiled form."""
    # CPython's own library has namesakes, such as asyncio.
    folders = [folder for folder in sys.path if folder != sysconfig.get_path("stdlib")]
    spec = importlib.machinery.PathFinder.find_spec(name, folders)
    if spec:
        path = Path(next(iter(spec.submodule_search_locations or [str(spec.origin)])))
        if path.is_dir() or path.suffix == ".py":
            return path, "lib/" + path.name
    if not name.startswith(board_modules.LIBRARY_PREFIXES):
        raise _needs_source(name)
    short = _PIP_NAMES.get(name) or name.removeprefix("adafruit_").replace("_", "-")
    package = "adafruit-circuitpython-" + short
    raise ImportError(f"{name} is needed as source; try: pip install {package}")
