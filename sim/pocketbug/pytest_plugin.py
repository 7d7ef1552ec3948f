"""The `pocketbug` fixture: virtual boards for tests. See docs/making/testing.md."""

import os
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

import pytest

from pocketbug import firmware
from pocketbug.errors import NotOnABoard, UserError

if TYPE_CHECKING:
    from pocketbug.board.interface import Board
    from pocketbug.board.serial.shared_port import SharedPort

_FOLDERS = ("levels", "drive", "saves")


class _PlainApi(ModuleType):
    """The part of `console.api` that needs no board, so that a game's rules.py can be imported."""

    def __getattr__(self, name: str) -> Any:
        plain = firmware.plain_api()
        if name in plain or name == "__all__":
            return plain.get(name, list(plain))
        raise AttributeError(name)


def pytest_addoption(parser: pytest.Parser) -> None:
    note = "run the tests on the board at this serial port, or auto"
    parser.addoption("--pocketbug-port", metavar="PORT", help=note)


def pytest_configure() -> None:
    sys.modules.setdefault("console.api", _PlainApi("console.api (without a board)"))


def require_micropython() -> None:
    """Skip a test where there is no MicroPython, unless this is CI."""
    from pocketbug.engines.micropython import program

    if not program.find_micropython():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(program.HOW_TO_GET_MICROPYTHON)


@pytest.fixture(scope="session")
def _pocketbug_port(pytestconfig: pytest.Config) -> "Iterator[SharedPort | None]":
    if name := pytestconfig.getoption("pocketbug_port"):
        from pocketbug.board.serial.shared_port import SharedPort

        try:
            port = SharedPort(name)
        except UserError as error:
            pytest.exit(str(error), pytest.ExitCode.USAGE_ERROR)
        with closing(port):
            yield port
    else:
        yield None


@pytest.fixture
def pocketbug(_pocketbug_port: "SharedPort | None") -> "Iterator[Callable[..., Board]]":
    """Switches on a board: pocketbug(game, board=, mode=, level=, seed=, values=, vm=, ...)."""
    # Imported late, since pytest loads this plugin in every project of the environment.
    from pocketbug.engines.desktop import forks

    forks.warm_up()
    from pocketbug.board.machine import Rig
    from pocketbug.board.virtual import VirtualBoard, echo_warnings
    from pocketbug.start import Start, game_named

    with ExitStack() as boards:

        def switch_on(game: Any = None, **options: Any) -> "Board":
            rig = {key: options.pop(key) for key in Rig.__dataclass_fields__ if key in options}
            if rig.get("vm") and not _pocketbug_port:
                require_micropython()
            options |= {key: Path(options[key]) for key in _FOLDERS if options.get(key)}
            start = Start(game_named(game) if isinstance(game, str) else game, **options)
            board: Board = boards.enter_context(
                _pocketbug_port.switch_on(start, options.get("board"), rig)
                if _pocketbug_port
                else VirtualBoard(start, Rig(**rig), echo_warnings)
            )
            boards.callback(_report_fault, board)
            return board

        yield switch_on


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call() -> Generator[None, None, None]:
    """A test that needs a virtual board is skipped on a real one."""
    try:
        return (yield)
    except NotOnABoard as error:
        pytest.skip(str(error))


pytest_runtest_setup = pytest_runtest_call  # A fixture may switch the board on.


def _report_fault(board: "Board") -> None:
    """pytest shows this with a test that has failed, whatever it was looking at."""
    if board.fault:
        print("The game crashed:", board.fault)


@pytest.fixture(params=[False, True], ids=["desktop", "vm"])
def vm(request: pytest.FixtureRequest) -> bool:
    """Runs a test on both engines: pass it on as pocketbug(..., vm=vm)."""
    return bool(request.param)
