"""The desktop's end of the pipe to an engine's process."""

import contextlib
import json
import os
import queue
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pocketbug import firmware, vm_build
from pocketbug.drive import write
from pocketbug.errors import UserError

MICROPYTHON_VARIABLE = "POCKETBUG_MICROPYTHON"
HOW_TO_GET_MICROPYTHON = (
    "MicroPython was not found: install it (conda install -c conda-forge micropython),"
    f" and put it on PATH or name it in {MICROPYTHON_VARIABLE}"
)
_MARK = "\x1e"
_PATIENCE_S = 20


class Stopped(UserError):
    """The engine's process has ended, or no longer answers."""


def find_micropython() -> str | None:
    if named := os.environ.get(MICROPYTHON_VARIABLE):
        return shutil.which(named)
    in_checkout = firmware.ROOT / ".micropython" / "bin" / "micropython"
    return shutil.which(str(in_checkout)) or shutil.which("micropython")


def desktop_command(drive: Path, nvm: Path) -> list[str]:
    return [sys.executable, "-X", "utf8", "-m", "pocketbug.engines.desktop", str(drive), str(nvm)]


def vm_command(drive: Path, nvm: Path, heap: int, config: dict[str, object]) -> list[str]:
    program = find_micropython()
    if not program:
        raise UserError(HOW_TO_GET_MICROPYTHON)
    settings: Any = config["settings"]
    game = settings.get("POCKETBUG_GAME", "")
    names = vm_build.early_names(drive, game) if config["intern"] else b""
    write(vm_build.files(config) | {"names": names}, drive.with_name("vm"))
    # Short, relative paths keep the heap the same wherever the scratch folder is.
    paths = ("vm/launch.py", "vm", drive.name, nvm.name, vm_build.pieces(config))
    return [os.path.abspath(program), "-X", f"heapsize={heap}", *paths]


class Link:
    def __init__(
        self, command: list[str], folder: Path, on_message: Callable[[str, Any], None]
    ) -> None:
        self._on_message = on_message
        self._lines: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._process = subprocess.Popen(
            command,
            cwd=folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            # So that neither the order of sets nor a home folder's name can change a run.
            env=os.environ | {"PYTHONHASHSEED": "0", "MICROPYPATH": ".frozen"},
        )
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            for line in output:
                self._lines.put(line)
        self._lines.put("")

    def send(self, message: object) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError, ValueError):  # The next wait says why it has gone.
            self._process.stdin.write(json.dumps(message, ensure_ascii=False) + "\n")
            self._process.stdin.flush()

    def wait_for(self, *kinds: str) -> tuple[str, Any]:
        """Pass on all else that the engine says, until it says one of these."""
        said = "no reason given"
        while True:
            try:
                line = self._lines.get(timeout=_PATIENCE_S)
            except queue.Empty:
                self.close()
                raise Stopped(f"the program has not answered for {_PATIENCE_S} s") from None
            if not line:
                self._lines.put("")
                raise Stopped("the board has stopped: " + said)
            serial, mark, message = line.partition(_MARK)
            if serial:
                said = serial.strip()
                self._on_message("serial", serial)
            if mark:
                kind, _, text = message.partition(" ")
                try:
                    value = json.loads(text)
                except ValueError:  # The program printed our mark itself, or died in mid-line.
                    self._on_message("serial", message)
                    continue
                if kind == "stopped":
                    self.close()
                    raise Stopped(value)
                if kind in kinds:
                    return kind, value
                self._on_message(kind, value)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        with contextlib.suppress(OSError):
            assert self._process.stdin
            self._process.stdin.close()
