"""`supervisor`. Its tick counter starts where a board's does, 65.5 s before it wraps."""

from __future__ import annotations

from .. import DESKTOP, desktop_only
from ..files.os import stat
from ..host import _clock
from ..host._pipe import config, receive, send


@desktop_only
class ReloadException(BaseException):
    pass


class Runtime:
    autoreload = True
    usb_connected = serial_connected = config["usb"]
    serial_bytes_available = 0

    if DESKTOP:

        @property
        def display(self) -> object:
            return _clock.engine.display

    @desktop_only
    def __getattr__(self, name: str) -> object:
        raise AttributeError(f"supervisor.runtime.{name} is not simulated")


runtime = Runtime()


def ticks_ms() -> int:
    _clock.poll()
    return _clock.ticks_at(_clock.now)


def reload() -> None:
    if DESKTOP:  # As on a board, the program's `finally` blocks run on the way out.
        raise ReloadException
    restart_engine()


def restart_engine() -> None:
    if _clock.meter:
        _clock.meter.stop()
    send("reload", _clock.unfinished())
    while True:
        receive()


def set_next_code_file(
    filename: str | None, *, working_directory: str | None = None, **options: bool
) -> None:
    for name in options:
        action, _, outcome = name.partition("_on_")
        if name != "sticky_on_reload" and (
            action not in ("reload", "sticky") or outcome not in ("success", "error")
        ):
            raise TypeError(f"unexpected keyword argument '{name}'")
    for path in (filename, working_directory):
        try:
            stat(path or "/")
        except OSError:
            cause = "File not found" if path is filename else "Invalid working_directory"
            raise ValueError(cause) from None
    send("next_code", dict(options, filename=filename, working_directory=working_directory))


def get_previous_traceback() -> str | None:
    report: str | None = config["traceback"]
    return report
