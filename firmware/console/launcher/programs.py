"""Ordinary CircuitPython programs in /programs. Each runs on a fresh VM, by a stub beside it."""

from __future__ import annotations

import os

import supervisor

_STUB = "pocketbug_start.py"


def run(program_id: str) -> None:
    """It does not return: code.py starts afresh once the program has ended or crashed."""
    stub = f"/programs/{program_id}/{_STUB}"
    try:
        os.stat(stub)
    except OSError:
        raise RuntimeError("Add this program with pocketbug deploy --program") from None
    # A program that reloads, to play again, expects to be started again.
    supervisor.set_next_code_file(
        stub, reload_on_success=True, reload_on_error=True, sticky_on_reload=True
    )
    supervisor.reload()


def crash_report() -> str:
    """The traceback of the program that has just crashed, less the stub's lines, or ""."""
    traceback = supervisor.get_previous_traceback() or ""
    if _STUB not in traceback:
        return ""
    return "\n".join([line.rstrip() for line in traceback.split("\n") if _STUB not in line]).strip()
