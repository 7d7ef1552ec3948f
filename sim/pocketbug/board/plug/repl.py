"""CircuitPython's prompt, as far as programs use it to stop a board and start it again."""

from collections.abc import Callable

_PROMPT = ">>> "
_CTRL_B, _CTRL_C, _CTRL_D = "\x02\x03\x04"


class Repl:
    def __init__(self, banner: str, write: Callable[[str], None]) -> None:
        self._banner = f"\n{banner}\n{_PROMPT}"
        self._write = write
        self._line = ""
        write(self._banner)

    def press(self, key: str) -> bool:
        """Return whether that ends the REPL."""
        if key == _CTRL_D and not self._line:
            self._write("\n")
            return True
        if key == _CTRL_B and not self._line:
            self._write("\n" + self._banner)
        elif key in (_CTRL_C, "\r"):
            is_code = key == "\r" and self._line.partition("#")[0].strip()
            self._write("\nThis REPL is simulated, and runs no code." * bool(is_code))
            self._write("\n" + _PROMPT)
            self._line = ""
        elif " " <= key <= "~":
            self._line += key
            self._write(key)
        return False
