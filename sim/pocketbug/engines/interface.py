"""What a Machine needs of an interpreter."""

from collections.abc import Callable
from typing import Any, Protocol

from pocketbug.engines.pipe import Pipe

Config = dict[str, Any]  # The board and its state, as the stand-ins get it.
Listener = Callable[[str, Any], None]


class Engine(Protocol):
    """It works in a folder that holds `drive`, `nvm.bin` and `sleep.bin`."""

    def adapt(self, files: dict[str, bytes]) -> dict[str, bytes]:
        """A drive's files, in the form that this interpreter loads."""

    def launch(self, config: Config, listener: Listener) -> Pipe:
        """Start a fresh VM on the drive."""

    def picture(self, pipe: Pipe) -> bytes:
        """The panel's memory: RGB565, high byte first."""

    def text(self, pipe: Pipe) -> list[Any]:
        """Each piece of text on the screen, as x, y, width, height and the text."""

    def close(self) -> None:
        """End whatever it has started besides the pipes that it gave out."""
