"""What a board does at power-on: boot.py, then the first code file that there is."""

from __future__ import annotations

from .. import DESKTOP
from ..audio import _speaker
from ..files import _files
from ..host import _clock
from ..host._pipe import config, send
from ..pins import _pins
from ..system import supervisor

_BOOT_FILES = ("boot.py", "boot.txt")
_CODE_FILES = ("code.txt", "code.py", "main.py", "main.txt")


def run() -> None:
    if config.get("brightness", 1) != 1:  # A reload leaves the backlight as it was.
        _clock.engine.display.brightness = config["brightness"]
    if config["hard_reset"]:
        _files.booting = True
        _run_file(_first_of(_BOOT_FILES))
        _files.booting = False
        if DESKTOP:
            _pins.release_all()
        _clock.engine.forget_modules()
    name, folder = config["next_code"] or (_first_of(_CODE_FILES), "/")
    _clock.engine.change_folder(folder)
    outcome, report = _run_file(name)
    for output in _speaker.outputs:
        output.stop()
    _clock.engine.show_ending()
    send("done", [outcome, report, _clock.now])
    while True:
        _clock.pause(1)


def _first_of(names: tuple[str, ...]) -> str:
    for name in names:
        if name in config["root"]:
            return name
    return ""


def _run_file(name: str) -> tuple[str, str]:
    """Return how it ended ("success", "exit" or "error"), and the traceback if there is one."""
    try:
        if name:
            _clock.engine.run_file(name)
    except BaseException as error:
        if DESKTOP:
            if isinstance(error, supervisor.ReloadException):
                supervisor.restart_engine()
        if not config["is_console"] and isinstance(error, SystemExit):
            return "exit", ""
        report: str = _clock.engine.format_exception(error)
        _clock.engine.print(report, end="")
        return "error", report
    return "success", ""
