"""A command outlives its terminal or its pipe: it finishes its work, or stops in good order."""

import _thread
import errno
import io
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from typing import Any

# A pipe with no reader, the same on Windows, and a terminal that was closed.
_NOBODY_READS = (errno.EPIPE, errno.EINVAL, errno.EIO)


class _LastingStream:
    """Once nobody reads it, as after `| head -1`, what is written goes nowhere."""

    def __init__(self, stream: Any) -> None:
        self._stream = stream
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        self._attempt(lambda: self._stream.write(text))
        return len(text)

    def flush(self) -> None:
        self._attempt(lambda: self._stream.flush())

    def _attempt(self, action: Callable[[], object]) -> None:
        try:
            if self._stream:  # It is None if the command was started with it closed.
                action()
        except OSError as error:
            with open(os.devnull, "wb") as nowhere:
                os.dup2(nowhere.fileno(), self._stream.fileno())
            if error.errno not in _NOBODY_READS:
                raise


@contextmanager
def lasting_streams() -> Iterator[None]:
    out, err = _LastingStream(sys.stdout), _LastingStream(sys.stderr)
    with redirect_stdout(out), redirect_stderr(err):
        try:
            yield
        finally:
            out.flush()


@contextmanager
def orderly_signals() -> Iterator[None]:
    """SIGHUP and SIGTERM unwind the stack, which writes the recording and the saves."""
    numbers = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM") if hasattr(signal, name)]
    numbers = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]

    def stop(received: int, frame: object) -> None:
        for number in numbers:  # A closing terminal sends more than one.
            signal.signal(number, signal.SIG_IGN)
        raise SystemExit(128 + received)

    def stop_again(lost: Any) -> None:
        """Python ignores an exception that comes while it frees an object."""
        if isinstance(lost.exc_value, SystemExit) and isinstance(lost.exc_value.code, int):
            signal.signal(number := lost.exc_value.code - 128, stop)
            threading.Timer(0.01, _thread.interrupt_main, [number]).start()
        elif isinstance(lost.exc_value, KeyboardInterrupt):
            threading.Timer(0.01, _thread.interrupt_main).start()
        else:
            usual_hook(lost)

    with ExitStack() as restore:
        usual_hook, sys.unraisablehook = sys.unraisablehook, stop_again
        restore.callback(setattr, sys, "unraisablehook", usual_hook)
        for number in numbers if threading.current_thread() is threading.main_thread() else ():
            restore.callback(signal.signal, number, signal.signal(number, stop))
        yield
