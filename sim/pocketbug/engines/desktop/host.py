"""The desktop engine as a Machine sees it. The rest of this package runs in its process."""

import contextlib
import sys
from functools import cache
from pathlib import Path
from typing import Any

import platformdirs

from pocketbug.drive.build import layout
from pocketbug.drive.link import bytecode, firmware_code, inputs
from pocketbug.engines.desktop import forks
from pocketbug.engines.interface import Config, Listener
from pocketbug.engines.pipe import Pipe, Process, spawn


@cache
def _hidden_names() -> list[str]:
    return firmware_code.hidden_names(inputs.gather(layout.files()))


class Desktop:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def adapt(self, files: dict[str, bytes]) -> dict[str, bytes]:
        return bytecode.as_source(files)

    def launch(self, config: Config, listener: Listener) -> Pipe:
        has_console = (self._folder / "drive" / inputs.MAIN_FILE).is_file()
        config = config | {"hidden": _hidden_names() if has_console else []}
        pipe = Pipe(self._start(), listener)
        pipe.send(config | {"cache": str(platformdirs.user_cache_path("pocketbug") / "desktop")})
        return pipe

    def _start(self) -> Process:
        if forks.IS_AVAILABLE:
            with contextlib.suppress(OSError):  # If the cause lasts, a new Python will say it.
                return forks.Fork(forks.server(), self._folder)
        return spawn([sys.executable, "-X", "utf8", "-m", forks.ENGINE], self._folder)

    def picture(self, pipe: Pipe) -> bytes:
        """It comes in a file, since the pipe's text would take longer than the frame did."""
        pipe.ask("picture")
        return (self._folder / "panel.bin").read_bytes()

    def text(self, pipe: Pipe) -> list[Any]:
        return pipe.ask("text").items

    def close(self) -> None:
        """It has started nothing else."""
