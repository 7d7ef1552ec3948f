"""Imports the drive's code apart from the simulator's own, by CircuitPython's rules."""

import __future__

import builtins
import importlib.util
from collections.abc import Callable, Sequence
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

from pocketbug import board_modules, portability
from pocketbug.engines import builtin_modules
from pocketbug.standins import _files
from pocketbug.standins._link import config

_BUILTINS = {
    name: value
    for name, value in vars(builtins).items()
    if name not in portability.MISSING_BUILTINS
} | {"open": _files.open_file}


def is_drive_code(frame: FrameType) -> bool:
    return frame.f_builtins is _BUILTINS


class Importer:
    def __init__(self, resolve: Callable[[str], Path]) -> None:
        self.modules: dict[str, ModuleType] = {}
        self._resolve = resolve
        self._sys = builtin_modules.system(self.modules)
        self._builtin = {"sys": self._sys, "builtins": builtins}
        _BUILTINS["__import__"] = self._import

    def run_file(self, name: str) -> None:
        self._execute(ModuleType("__main__"), self._resolve(name), name)

    def _import(
        self,
        name: str,
        caller: Any = None,
        _: Any = None,
        names: Sequence[str] = (),
        level: int = 0,
    ) -> ModuleType:
        if level:
            name = importlib.util.resolve_name("." * level + name, caller["__package__"])
        module = self._load(name)
        for child in names or ():
            if hasattr(module, "__path__") and child != "*" and not hasattr(module, child):
                self._load(f"{name}.{child}")
        return module if names else self._load(name.partition(".")[0])

    def _load(self, name: str) -> ModuleType:
        if name in self.modules or name in self._builtin:
            return self.modules.get(name) or self._builtin[name]
        package, _, child = name.rpartition(".")
        if builtin := builtin_modules.load(name):
            return self._builtin.setdefault(name, builtin)
        parent = self._load(package) if package else None
        if name in self.modules:
            return self.modules[name]
        path, shown = self._find_child(parent, name) if parent else self._find(name)
        module = self.modules[name] = ModuleType(name)
        module.__package__ = package
        if path.is_dir():
            vars(module).update(__package__=name, __path__=shown, _folder=path)
            path, shown = path / "__init__.py", shown + "/__init__.py"
        try:
            if path.exists():
                self._execute(module, path, shown)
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
                if (parent._folder / file).exists():
                    return parent._folder / file, f"{parent.__path__}/{file}"
        raise ImportError(f"no module named '{name}'")

    def _find(self, name: str) -> tuple[Path, str]:
        if name in board_modules.FROM_PIP:
            return _from_pip(name)
        for folder in self._sys.path:
            path = self._resolve(f"{folder}/{name}")
            compiled = path.is_dir() and any(path.rglob("*.mpy")) and not any(path.glob("*.py"))
            if path.is_dir() and not compiled:
                return path, f"{folder}/{name}".lstrip("/")
            if path.with_suffix(".py").exists():
                return path.with_suffix(".py"), f"{folder}/{name}.py".lstrip("/")
            if compiled or path.with_suffix(".mpy").exists():
                return _from_pip(name)
        if config["lend_libraries"] and name.startswith(("adafruit_", "neopixel")):
            print(f"Note: the drive has no lib folder. A board needs {name} in it.")
            return _from_pip(name)
        raise ImportError(f"no module named '{name}'")

    def _execute(self, module: ModuleType, path: Path, shown: str) -> None:
        tree = portability.parse(path.read_bytes(), shown)
        # A board never evaluates annotations.
        code = compile(tree, shown, "exec", __future__.annotations.compiler_flag, True)
        vars(module).update(__file__=shown, __builtins__=_BUILTINS)
        exec(code, vars(module))


def _from_pip(name: str) -> tuple[Path, str]:
    """The source of a library that the drive has only in compiled form."""
    spec = importlib.util.find_spec(name)
    if not spec or not spec.origin:
        package = "adafruit-circuitpython-" + name.removeprefix("adafruit_").replace("_", "-")
        raise ImportError(f"{name} is needed as source; try: pip install {package}")
    path = Path(spec.origin)
    path = path.parent if spec.submodule_search_locations else path
    return path, "lib/" + path.name
