"""The desktop engine as a Machine sees it. The rest of this package runs in its process."""

import base64
import sys
from pathlib import Path
from typing import Any

import platformdirs

from pocketbug.drive.link import bytecode
from pocketbug.engines.interface import Config, Listener
from pocketbug.engines.pipe import Pipe


class Desktop:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def adapt(self, files: dict[str, bytes]) -> dict[str, bytes]:
        return bytecode.as_source(files)

    def launch(self, config: Config, listener: Listener) -> Pipe:
        command = [sys.executable, "-X", "utf8", "-m", "pocketbug.engines.desktop"]
        pipe = Pipe(command, self._folder, listener)
        pipe.send(config | {"cache": str(platformdirs.user_cache_path("pocketbug") / "desktop")})
        return pipe

    def picture(self, pipe: Pipe) -> bytes:
        return base64.b64decode(pipe.ask("picture").value)

    def text(self, pipe: Pipe) -> list[Any]:
        return pipe.ask("text").items

    def close(self) -> None:
        """It has started nothing else."""
