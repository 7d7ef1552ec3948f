"""What CircuitPython's supervisor does around a program: its messages, its keys and auto-reload."""

import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from pocketbug.board.machine import FRAME_MS, Rig
from pocketbug.board.plug.mirror import Mirror
from pocketbug.board.plug.repl import Repl
from pocketbug.board.plug.terminal import CTRL_C, PseudoTerminal
from pocketbug.board.virtual import VirtualBoard
from pocketbug.boards import BOARDS
from pocketbug.drive.build import programs
from pocketbug.drive.changes import Changes
from pocketbug.drive.deploy.versions import REPORT
from pocketbug.engines.interface import Listener
from pocketbug.engines.pipe import Stopped
from pocketbug.errors import UserError
from pocketbug.formats.settings import SETTINGS, read_settings
from pocketbug.start import Start

_VERSION = "10.0.0"  # The version that the stand-ins report.
_QUIET_S = 0.75  # Auto-reload starts the program this long after the last write.
_LOOK_S = 0.2
_CLEAR_LINE = "\x1b[2K\x1b[0G"
_AUTO_RELOAD = {
    True: "Auto-reload is on. Simply save files over USB to run them or enter REPL to disable.",
    False: "Auto-reload is off.",
}


class PluggedBoard(VirtualBoard):
    def __init__(
        self,
        start: Start,
        folder: Path,
        port: PseudoTerminal,
        vm: bool = False,
        listener: Listener | None = None,
    ) -> None:
        self._folder = folder
        self._port = port
        hardware = BOARDS[start.board]
        self._banner = f"Adafruit CircuitPython {_VERSION} on 2025-10-01; {hardware.machine}"
        if not (folder / REPORT).exists():
            report = f"{self._banner}\r\nBoard ID:{hardware.board_id}\r\n"
            (folder / REPORT).write_bytes(report.encode())
        self._changes = Changes(lambda: [folder])
        self._looked_at = time.monotonic()
        self._mirror: Mirror | None = None
        self._repl: Repl | None = None
        self._reload_at: float | None = None
        self._status = ""
        self._is_running = self._has_engine = self._has_written = self._has_prompted = False
        rig = Rig(vm=vm, source=True, has_port=True, speaker=listener is not None)
        super().__init__(start, rig, listener)

    def _write(self, text: str) -> None:
        self._port.send(text.replace("\n", "\r\n").encode())

    def _show_status(self, status: str) -> None:
        self._status = status
        self._write(f"\x1b]0;🐍{status} | {_VERSION}\x1b\\")

    def _on_message(self, kind: str, value: Any) -> None:
        if kind == "port":
            self.machine.reply(self._port.serve(*value))
            return
        if kind == "serial":
            self._write(value)
        elif kind == "started":
            self._on_start()
        elif kind == "ended":
            self._on_end("Code done running.")
        self._has_written |= kind == "wrote" and not value.startswith("nvm ")
        super()._on_message(kind, value)

    def _on_start(self) -> None:
        if self._is_running:  # The program has asked for this itself.
            self._on_end("Code done running.")
        if self._mirror:
            self._write("soft reboot\n")
        self._changes.have_come()
        self._bring_drive_up_to_date()
        self._is_running = self._has_engine = True
        self._repl = self._reload_at = None
        names = {path.name.lower() for path in self.machine.drive.iterdir()}
        main = next((name for name in programs.MAIN_FILES if name in names), "")
        if name := self.machine.next_file or main:
            self._write(f"{_CLEAR_LINE}{name} output:\n")
            self._show_status(name)

    def _on_end(self, message: str) -> None:
        self._is_running = self._has_prompted = False
        self._show_status("Done")
        self._write(f"\n{message}\n")

    def _bring_drive_up_to_date(self) -> None:
        machine = self.machine
        self._mirror = self._mirror or Mirror(self._folder, machine.drive, machine.adapt)
        self._pass_on_writes()
        try:
            self._mirror.to_drive()
            path = self._folder / SETTINGS
            found = read_settings(path.read_bytes() if path.exists() else b"", path).unwrap()
            machine.settings = {k: v for k, v in found.items() if isinstance(v, int | str)}
            machine.settings["POCKETBUG_WRITE_AT_ONCE"] = 1  # So that closing it loses nothing.
        except (OSError, UserError) as error:  # A file may be half written, and more will come.
            self._write(f"{error}\n")

    def _pass_on_writes(self) -> None:
        if self._has_written and self._mirror:
            self._has_written = False
            self._mirror.to_folder()
            self._changes.have_come()  # A board does not reload for its own writes.

    def close(self) -> None:
        with suppress(OSError):
            self._pass_on_writes()
        super().close()

    def frame(self, count: int = 1) -> None:
        self.wait(count * FRAME_MS)

    def wait(self, ms: int) -> None:
        """Attend to the port and the drive, and let time pass."""
        was_connected = self._port.is_connected
        self._port.receive()
        if self._port.is_connected and not was_connected:
            self._has_prompted = False
            self._looked_at -= _LOOK_S  # A board would know at once of the writes that came before.
            self._show_status(self._status)
        try:
            self._watch_the_drive()
            self._take_keys()
            if self._has_engine and not self._reload_at:
                super().wait(ms)
        except Stopped as error:  # The engine has gone. A key or a write starts another.
            self._has_engine = False
            self._write(f"{error}\n")
            self._on_end("Code done running.")

    @property
    def _reloads(self) -> bool:
        return not self._has_engine or bool(self.machine.ask("autoreload"))

    def _watch_the_drive(self) -> None:
        if time.monotonic() < self._looked_at + _LOOK_S:
            return
        self._pass_on_writes()
        self.machine.memory.keep()
        has_changed = self._changes.have_come()
        self._looked_at = now = time.monotonic()
        if has_changed and not self._repl and self._reloads:
            if self._is_running:
                self._on_end("Code stopped by auto-reload. Reloading soon.")
            self._reload_at = now + _QUIET_S
        elif has_changed and self._is_running:
            self._bring_drive_up_to_date()
        elif self._reload_at and now >= self._reload_at:
            self.machine.reload()

    def _take_keys(self) -> None:
        port = self._port
        if self._is_running and CTRL_C in port.incoming:
            port.incoming.clear()
            self.machine.interrupt()
        while port.incoming and not self._is_running and not self._reload_at:
            key = port.take(1).decode("latin-1")
            if self._repl.press(key) if self._repl else key == "\x04":
                self.machine.reload()
            elif not self._repl:
                self._show_status("REPL")
                self._repl = Repl(self._banner, self._write)
        if not (self._is_running or self._repl or self._reload_at or self._has_prompted):
            self._has_prompted = True
            self._write(f"{_CLEAR_LINE}{_AUTO_RELOAD[self._reloads]}\n\n")
            self._write("Press any key to enter the REPL. Use CTRL-D to reload.\n")
