"""What a board's supervisor remembers from one VM to the next."""

from typing import Any


class NextCode:
    """The settings of `supervisor.set_next_code_file`, and the last run's traceback."""

    def __init__(self) -> None:
        self.traceback: str | None = None
        self._settings: dict[str, Any] = {}
        self._is_new = False
        self._running: dict[str, Any] = {}

    @property
    def file(self) -> str:
        return self._settings.get("filename") or ""

    def set(self, settings: dict[str, Any]) -> None:
        self._settings, self._is_new = settings, True

    def start(self) -> list[str] | None:
        """The file and the folder for the VM that is starting, if not the usual ones."""
        self._running, self._is_new = self._settings, False
        file = self._running.get("filename")
        return [file, self._running.get("working_directory") or "/"] if file else None

    def finish(self, outcome: str, traceback: str = "") -> bool:
        """The run is over, by "success", "exit", "error" or "reload". Does the next follow?"""
        self.traceback = traceback or None
        # From CircuitPython 10, sys.exit() counts as an error, and no reload follows it.
        sticky = "sticky_on_" + ("error" if outcome == "exit" else outcome)
        if not self._is_new and not self._settings.get(sticky):
            self._settings = {}
        return outcome == "reload" or bool(self._running.get("reload_on_" + outcome))
