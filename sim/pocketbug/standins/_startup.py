"""What a board does at power-on: boot.py, then the first code file that there is."""

from __future__ import annotations

from . import DESKTOP, _clock, _files, _pins
from ._link import config, send

_BOOT_FILES = ("boot.py", "boot.txt")
_CODE_FILES = ("code.txt", "code.py", "main.py", "main.txt")


def run() -> None:
    if config["hard_reset"]:
        _files.booting = True
        _run_first(_BOOT_FILES)
        _files.booting = False
        if DESKTOP:
            _pins.release_all()
        _clock.engine.forget_modules()
    send("ended", _run_first(_CODE_FILES))
    while True:
        _clock.pause(1)


def _run_first(names: tuple[str, ...]) -> str:
    """Return the traceback, if the file fails."""
    for name in names:
        if name in config["root"]:
            try:
                _clock.engine.run_file(name)
            except BaseException as error:
                if not config["is_console"] and isinstance(error, SystemExit):
                    break
                report: str = _clock.engine.format_exception(error)
                print(report, end="")
                return report
            break
    return ""
