"""Starts desktop engines as copies of one process that has imported the engine already.

It only saves time: where a fork is not safe, each engine is a new Python.
"""

import atexit
import contextlib
import gc
import importlib.util
import io
import json
import os
import signal
import socket
import subprocess
import sys
import threading
from functools import cache
from pathlib import Path
from typing import IO, Any, NoReturn

from pocketbug.engines.pipe import ENVIRONMENT

# Windows cannot fork, and the system's libraries on macOS do not survive it.
IS_AVAILABLE = sys.platform == "linux"
ENGINE = "pocketbug.engines.desktop"
_PIPE = "pocketbug.standins.host._pipe"
# These read the board's config as they are imported, so only a copy can run them. If another
# module of the engine did, the server would end, and every engine would be a new Python.
_CONFIGURED = (
    "pocketbug.standins.host._inputs",
    "pocketbug.standins.host._clock",
    "pocketbug.standins.system.supervisor",
)
_MESSAGE_BYTES = 1 << 16


class Server:
    """The desktop's end. The server's process ends when this one does, and takes its copies."""

    def __init__(self, environment: dict[str, str]) -> None:
        self._socket, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._lock = threading.Lock()
        self._was_asked = False
        with theirs:
            self.process = subprocess.Popen(
                [sys.executable, "-X", "utf8", "-m", __name__],
                cwd=os.sep,  # Otherwise it would import from the user's folder.
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=environment,
            )
        atexit.register(self._stop)

    def _stop(self) -> None:
        if not self._was_asked:  # It may still be importing, and has no copies to end.
            self.process.kill()
        with self._socket, contextlib.suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self.process.wait()

    def ask(self, request: list[Any], *files: int) -> int:
        """Send a request and return its answer. If the server has gone, this raises OSError."""
        with self._lock:
            self._was_asked = True
            try:
                socket.send_fds(self._socket, [json.dumps(request).encode()], files)
                if answer := self._socket.recv(_MESSAGE_BYTES):
                    return int(answer)
                raise ConnectionResetError
            except BaseException:  # After Ctrl+C, the next request would get this one's answer.
                self._socket.close()
                _server.cache_clear()
                raise


@cache
def _server(owner: int, settings: tuple[tuple[str, str], ...]) -> Server:
    return Server(os.environ | dict(settings))


def server() -> Server:
    """Each process has its own, and another once Python's own variables change."""
    python = {name: value for name, value in os.environ.items() if name.startswith("PYTHON")}
    return _server(os.getpid(), tuple((python | ENVIRONMENT).items()))


def warm_up() -> None:
    """Have an engine's libraries imported in the background, while the desktop imports its own."""
    if IS_AVAILABLE:
        server()


class Fork:
    """An engine's process, with the part of Popen that a Pipe uses."""

    def __init__(self, server: Server, folder: Path) -> None:
        self._server = server
        self._status: int | None = None
        (commands, ours), (answers, theirs) = os.pipe(), os.pipe()
        self.stdin: IO[str] | None = open(ours, "w", encoding="utf-8", errors="replace")  # noqa: SIM115
        self.stdout: IO[str] | None = open(answers, encoding="utf-8", errors="replace")  # noqa: SIM115
        try:
            self.pid = server.ask(["start", str(folder.absolute())], commands, theirs)
        finally:
            os.close(commands)
            os.close(theirs)

    def send_signal(self, number: int) -> None:
        if self._status is None:  # Until it is waited for, no other process can get its id.
            os.kill(self.pid, number)

    def kill(self) -> None:
        if self._status is None:
            try:
                self._status = self._server.ask(["end", self.pid])
            except OSError:  # The engine ends as its pipe closes.
                self._status = -signal.SIGKILL

    def wait(self) -> int:
        self.kill()
        return self._status or 0


def _import_engine() -> None:
    sys.stdin = io.StringIO("{}\n")  # An empty config.
    importlib.import_module(_PIPE)
    sys.stdin = sys.__stdin__
    for name in _CONFIGURED:
        spec = importlib.util.find_spec(name)
        assert spec
        sys.modules[name] = importlib.util.module_from_spec(spec)
    importlib.import_module(ENGINE + ".__main__")


def _become_engine(folder: str, commands: int, answers: int) -> NoReturn:
    for number, file in enumerate((commands, answers, answers)):
        os.dup2(file, number)
    os.close(commands)
    os.close(answers)
    os.chdir(folder)
    pipe = sys.modules[_PIPE]
    pipe.config.update(pipe.receive())
    for name in _CONFIGURED:
        importlib.reload(sys.modules[name])
    sys.modules[ENGINE + ".__main__"].main()
    sys.exit()


def _end(engine: int) -> int:
    os.kill(engine, signal.SIGKILL)
    return os.waitstatus_to_exitcode(os.waitpid(engine, 0)[1])


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The terminal sends it to all of us.
    del sys.path[0]  # The working folder, which is no place for libraries.
    gc.disable()
    _import_engine()
    gc.freeze()  # Or each copy's collector would write to, and so duplicate, all that they share.
    gc.enable()
    desktop = socket.socket(fileno=os.dup(0))
    engines: set[int] = set()
    while (request := socket.recv_fds(desktop, _MESSAGE_BYTES, 2))[0]:
        (verb, subject), files = json.loads(request[0]), request[1]
        if verb == "end":
            engines.remove(subject)
            answer = _end(subject)
        elif answer := os.fork():
            engines.add(answer)
        else:
            desktop.close()
            _become_engine(subject, *files)
        for file in files:
            os.close(file)
        desktop.send(str(answer).encode())
    for engine in engines:
        _end(engine)
    os._exit(0)  # Python's own way out takes longer than a board's start.


if __name__ == "__main__":
    _serve()
