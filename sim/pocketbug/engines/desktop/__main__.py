"""Starts the desktop engine: `python -m pocketbug.engines.desktop`, in a Machine's folder."""

import os
import posixpath
import random
import time
import traceback
from pathlib import Path
from typing import IO, Any

from pocketbug.circuitpython import missing_names
from pocketbug.drive.link import hiding
from pocketbug.engines.desktop import watchdog
from pocketbug.engines.desktop.display.bus_display import BusDisplay
from pocketbug.engines.desktop.display.rebuild import compose
from pocketbug.engines.desktop.display.terminal import Console
from pocketbug.engines.desktop.language.importer import Importer, is_drive_code
from pocketbug.engines.desktop.meter import Meter
from pocketbug.engines.desktop.stage.lettering import LETTERING
from pocketbug.standins.display import _text
from pocketbug.standins.host import _clock
from pocketbug.standins.host._pipe import config
from pocketbug.standins.running import _probe, _startup


class Engine:
    def __init__(
        self, drive: Path, nvm_file: IO[bytes], sleep_file: IO[bytes], panel_file: IO[bytes]
    ) -> None:
        self.nvm_file = nvm_file
        self.sleep_file = sleep_file
        self._panel_file = panel_file
        self.display = BusDisplay(config["width"], config["height"])
        self._drive = drive
        self._folder = "/"
        self._console = Console(self.display)
        self._importer = Importer(self.resolve, self._console)
        self.modules = self._importer.modules
        self.run_file = self._importer.run_file
        self.forget_modules = self.modules.clear

    def folder(self) -> str:
        return self._folder

    def change_folder(self, path: str) -> None:
        self._folder = self._absolute(path)

    def _absolute(self, path: str) -> str:
        whole = posixpath.join(self._folder, path.replace("\\", "/"))
        return posixpath.normpath("/" + whole.lstrip("/"))

    def resolve(self, path: str) -> Path:
        """A path on the drive. As on FAT, letter case does not matter."""
        found = f"{self._drive}{self._absolute(path)}"  # Each import asks, and pathlib is slow.
        if not os.path.exists(found):
            found = str(self._drive)
            for part in self._absolute(path)[1:].split("/"):
                if not os.path.exists(f"{found}/{part}") and os.path.isdir(found):
                    names = os.listdir(found)
                    part = next((name for name in names if name.lower() == part.lower()), part)
                found += "/" + part
        return Path(found)

    def open(self, path: Path, mode: str) -> IO[Any]:
        return path.open(mode) if "b" in mode else path.open(mode, encoding="utf-8", newline="\n")

    def print(self, text: str, end: str) -> None:
        self._console.write(text + end)

    def show_ending(self) -> None:
        if config["root"]:  # With no program, this engine only paints for another.
            self._console.take_display()

    def format_exception(self, error: BaseException) -> str:
        lines = ["Traceback (most recent call last):"]
        for frame, line in traceback.walk_tb(error.__traceback__):
            if is_drive_code(frame):
                code = frame.f_code
                function = code.co_name.removesuffix(hiding.MARK)
                lines.append(f'  File "{code.co_filename}", line {line}, in {function}')
        cause = str(error)
        if isinstance(error, SyntaxError):
            lines.append(f'  File "{error.filename}", line {error.lineno}')
            cause = error.msg
        kinds = (kind.__name__ for kind in type(error).__mro__)
        on_board = next(kind for kind in kinds if kind not in missing_names.BUILTINS)
        return "\n".join([*lines, f"{on_board}: {cause}", ""])

    def answer(self, question: Any) -> object:
        _clock.waits += 1  # So that the watchdog does not add up many questions to one hang.
        if question == "picture":
            self._panel_file.seek(0)
            self._panel_file.write(self.display.panel.memory)
            self._panel_file.flush()
            return None
        if question == "processor time":
            return time.process_time()
        if question == "text":
            _text.send_text()
            LETTERING.send(self.display)
            return None
        if question == "meter":
            _clock.meter = None if _clock.meter else Meter(self.display)
            return None
        if isinstance(question, list):
            self._paint(*question)
            return None
        return _probe.answer(question)

    def _paint(self, kind: str, contents: Any) -> None:
        """Draw what another engine shows: its "layers", its "terminal" or its "ending"."""
        if kind == "layers":
            self.display.root_group = compose(contents)
        else:
            self._console.show("\x1b[2J\x1b[H" + contents)
            self.display.root_group = self._console.group
        if kind == "ending":
            self._console.take_display()
        self.display.draw()


def main() -> None:
    random.seed(config["settings"].get("POCKETBUG_SEED"))
    with (
        open("nvm.bin", "r+b") as nvm_file,
        open("sleep.bin", "r+b") as sleep_file,
        open("panel.bin", "wb") as panel_file,
    ):
        _clock.engine = engine = Engine(Path("drive").resolve(), nvm_file, sleep_file, panel_file)
        if config["meter"]:
            _clock.meter = Meter(engine.display)
            _clock.meter.start()
        watchdog.start()
        _startup.run()


if __name__ == "__main__":
    main()
