"""Pocketbug's launcher runs this on a fresh VM, to start a program as if it were code.py."""

import builtins
import os
import sys

_LARGE = 8192


def lend_nvm(program_id: str) -> None:
    """The console keeps its saves in the board's nvm, so a program gets one of its own."""
    sys.path[:] = ["/programs/" + program_id]
    __import__("pocketbug_chip").stand_in(program_id)


def _import_as_main(module: str, name: str) -> None:
    """Its first import statement is the first chance to give it its names."""
    real = __import__

    def first_import(*arguments: object) -> object:
        builtins.__import__ = real
        sys.modules[module].__name__ = "__main__"
        sys.modules[module].__file__ = name
        return real(*arguments)  # type: ignore[arg-type]

    builtins.__import__ = first_import  # type: ignore[assignment]
    real(module)


def run(file: str, name: str, home: str, path: list[str]) -> None:
    os.chdir(home)  # CircuitPython 9's set_next_code_file has no working_directory.
    sys.path[:] = path
    try:
        # compile() needs the whole text on the heap, for which a large program leaves no room.
        if file.endswith(".py") and os.stat(file)[6] > _LARGE:
            _import_as_main(file.split("/")[-1][:-3], name)
        else:
            with open(file, "rb") as source:
                code = compile(source.read(), name, "exec")
            exec(code, {"__name__": "__main__", "__file__": name})
    except SystemExit:  # From CircuitPython 10 on, it would lead to the REPL.
        pass
