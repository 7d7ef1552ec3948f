"""The board's end of a serial port, made of a pseudo-terminal."""

import os
import select
import time
from contextlib import suppress
from pathlib import Path

CTRL_C = b"\x03"
_FIFO_BYTES = 256  # The size of a PyBadge's buffer for what it sends.
_MOST_KEPT = 1 << 16
_POLL_S = 0.01


class PseudoTerminal:
    def __init__(self, link: Path) -> None:
        """Programs open `link`, which unlike the terminal's own name is the same each time."""
        import tty  # Windows has none.

        self.link = link
        self.incoming = bytearray()
        self.is_connected = False  # Whether a program has the port open, which a board sees by DTR.
        self._master, slave = os.openpty()
        tty.setraw(slave)
        link.unlink(missing_ok=True)
        link.symlink_to(os.ttyname(slave))
        os.close(slave)
        os.set_blocking(self._master, False)

    def close(self) -> None:
        # This comes first, since the terminal's name may go to another program.
        self.link.unlink(missing_ok=True)
        os.close(self._master)

    def receive(self) -> None:
        """With nobody at the other end, a read fails on Linux, and gives nothing on macOS."""
        try:
            data = os.read(self._master, _MOST_KEPT)
        except OSError as error:
            self.is_connected = isinstance(error, BlockingIOError)
        else:
            self.is_connected = bool(data)
            self.incoming += data
            del self.incoming[:-_MOST_KEPT]

    def wait_for_input(self, seconds: float) -> None:
        if self.is_connected:
            select.select([self._master], [], [], seconds)
        else:
            time.sleep(seconds)

    @property
    def out_waiting(self) -> int:
        return 0 if select.select([], [self._master], [], 0)[1] else _FIFO_BYTES

    def send(self, data: bytes, timeout_s: float | None = None) -> int:
        """As on a board, this waits while the port is open and unread. Return how much went."""
        began, sent = time.monotonic(), 0
        while self.is_connected and sent < len(data):
            with suppress(OSError):
                sent += os.write(self._master, data[sent:])
                continue
            if timeout_s is not None and time.monotonic() - began >= timeout_s:
                break
            time.sleep(_POLL_S)
            self.receive()
        return sent

    def take(self, size: int) -> bytes:
        taken = bytes(self.incoming[:size])
        del self.incoming[:size]
        return taken

    def serve(self, name: str, value: object) -> object:
        """Answer the stand-in for `usb_cdc.console`. A Ctrl-C is never the program's to read."""
        readable = 0 if CTRL_C in self.incoming else len(self.incoming)
        if name == "write" and isinstance(value, list):
            return self.send(bytes.fromhex(value[0]), value[1])
        if name == "readline" and isinstance(value, int):
            size = min(readable, self.incoming.find(b"\n") + 1 or readable)
            return self.take(size if value < 0 else min(size, value)).hex()
        if name == "reset_input_buffer":
            return len(self.take(readable))
        if name == "out_waiting":
            return self.out_waiting
        return readable if name == "in_waiting" else self.is_connected
