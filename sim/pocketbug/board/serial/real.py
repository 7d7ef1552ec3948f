"""A plugged-in board that plays a script or a test, a frame at a time."""

import base64
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from PIL import Image

from console import buttons
from console.remote import inputs
from console.saves import image
from pocketbug.board import faults, game_state
from pocketbug.board.interface import Board
from pocketbug.board.serial import looks, starting
from pocketbug.board.serial.connection import Connection, Failed, NoAnswer, Refused
from pocketbug.boards import Hardware
from pocketbug.errors import NotOnABoard, UserError
from pocketbug.start import Start, with_given_values

_FRAMES_A_REQUEST = 30
_CHANGES_A_REQUEST = 8
_BYTES_A_REQUEST = 96
_LONGEST_VALUES = 900  # A request is one line of 1024 bytes at most.
_LEAVING_S = 2
_FULL_SCALE = 65535
_ONE_G = 16384
_LESS_ROOM = " (a player has about 8 KB more, which the code that answers takes here)"
_ERASED = b"\xff"
_VIRTUAL_ONLY = ("audio_running", "lights", "machine", "music", "notes", "warnings", "write_file")


def _time_of(frames: int) -> int:
    """When the console runs its nth frame: they last 17, 17 and 16 ms in turn."""
    return (50 * frames + 2) // 3


class RealBoard(Board):
    """It starts with the saves in `memory`, and the player's own stay as they are."""

    def __init__(
        self,
        port: Connection,
        start: Start,
        memory: bytes = b"",
        on_output: Callable[[str], object] = lambda text: None,
        *,
        screen_of: str | None = None,
        is_scripted: bool = True,
    ) -> None:
        """It must have the `screen_of` this virtual board, if one is named.

        Unless it `is_scripted`, the board's own buttons and sensors work it.
        """
        super().__init__()
        self._port: Connection | None = port
        self.frame_ms: list[int] = []  # What each frame has taken, by the board's clock.
        self.power_on_ms = 0
        self.whole_heap = 0
        self.facts = looks.wake(port)
        starting.check_screen(screen_of, self.facts)
        self._settings = starting.settings_for(start, port)
        self._on_output = on_output
        self._is_scripted = is_scripted
        self._held: dict[int, int] = {}  # The last value of each channel.
        if start.values:
            memory = with_given_values(
                start, self._settings, memory.ljust(self.facts.nvm_size, _ERASED)
            )
        self._begin(memory)

    @property
    def port(self) -> Connection:
        if not self._port:
            raise NotOnABoard("the board on the port can only be one board at a time")
        return self._port

    def _begin(self, memory: bytes) -> None:
        # With a blank nvm, the console would look to the backups of the player's saves.
        memory = memory.rstrip(_ERASED) or image.header_for([], 0)
        if len(memory) > self.facts.nvm_size:
            raise UserError("these saves are too large for this board")
        # Until "begin", the output is from the player's own console.
        self.port.on_output = lambda text: None
        self.port.ask("take")
        [self.whole_heap] = self.port.ask("ready")
        for at in range(0, len(memory), _BYTES_A_REQUEST):
            self.port.ask("load", at, base64.b64encode(memory[at : at + _BYTES_A_REQUEST]).decode())
        self.crash, self._now, self._frames = "", 0, 0
        self._changes = [[key, value] for key, value in self._held.items() if key >= inputs.TILT_X]
        self.port.on_output = self._hear
        self.power_on_ms = sum(self._act("begin", self._settings, self._is_scripted))

    def _hear(self, text: str) -> None:
        self._keep_output(text)
        self._faults.read(text)
        self._on_output(text)

    def _act(self, verb: str, *arguments: object) -> list[int]:
        """The times of the frames that it ran. The whole program may die, or get stuck."""
        if self.crash:
            return []
        before = self.serial
        try:
            times: list[int] = self.port.ask(verb, *arguments)[0]
            return times
        except NoAnswer:
            with self.port.diverting(self._keep_output):
                self.port.stop_program()  # Its traceback says where it was.
            self.port.start_program()
            self.crash = faults.first_traceback(self.serial.removeprefix(before))
            if not self.crash:
                raise
        except Refused:
            self.crash = faults.first_traceback(self.serial.removeprefix(before))
            if not self.crash:
                raise
        return []

    def close(self) -> None:
        """Give the board back to its player."""
        port, self._port = self._port, None
        if port:
            port.on_output = lambda text: None
            with suppress(UserError):
                port.ask("leave", patience_s=_LEAVING_S)

    def __getattr__(self, name: str) -> Any:
        if name in _VIRTUAL_ONLY:
            raise NotOnABoard(f"only a virtual board has `{name}`")
        raise AttributeError(name)

    # Doing

    def wait(self, ms: int) -> None:
        self._now += ms
        due = self._frames
        while _time_of(due + 1) <= self._now:
            due += 1
        self._play(due - self._frames, counts_pictures=False)

    def frame(self, count: int = 1) -> None:
        self._play(count, counts_pictures=True)
        self._now = max(self._now, _time_of(self._frames))

    def _play(self, count: int, counts_pictures: bool) -> None:
        while count > 0 and not self.crash:
            changes = self._changes[:_CHANGES_A_REQUEST]
            del self._changes[:_CHANGES_A_REQUEST]
            batch = 0 if self._changes else min(count, _FRAMES_A_REQUEST)
            times = self._act("play", changes, batch, counts_pictures)
            self.frame_ms += times
            self._frames += len(times)
            count -= batch

    def _power_on(self) -> None:
        parts = [] if self.crash else self.port.ask("memory")
        looks.wake(self.port)
        self._begin(b"".join(map(base64.b64decode, parts)))

    def _reach_into(self, request: str) -> Any:
        if self.crash:
            raise UserError(self.fault)
        if len(json.dumps(json.loads(request))) > _LONGEST_VALUES:
            raise NotOnABoard(
                f"over a port, set and call take {_LONGEST_VALUES} characters at most"
            )
        return self._result_of("reach", *json.loads(request))

    def try_hardware(self, what: str, value: int = 0) -> list[int]:
        """See console/remote/trials.py."""
        readings: list[int] = self._result_of("try", what, value)
        return readings

    def _result_of(self, verb: str, *arguments: object) -> Any:
        [(result, report)] = self.port.ask(verb, *arguments)
        if report:
            raise UserError(self._explain(self.port.output.restore(report)))
        return result

    def _change(self, channel: int, value: int) -> None:
        self._held[channel] = value
        self._changes.append([channel, value])

    def _set_input(self, name: str, down: bool, pixel: tuple[int, int] | None = None) -> None:
        button = getattr(buttons, name)
        if button <= buttons.UP and self.facts.has_stick:
            lean = _FULL_SCALE * (button in (buttons.RIGHT, buttons.DOWN))
            self._change(inputs.STICK_X + button % 2, lean if down else (_FULL_SCALE + 1) // 2)
        elif not (pixel and self._held.get(button)):
            self._change(button, int(down))
        for axis, reading in enumerate(self.hardware.pen_readings(pixel) if pixel else ()):
            self._change(inputs.PEN_X + axis, reading)

    def _set_tilt(self, x: int, y: int) -> None:
        for axis, hundredths in enumerate((x, y)):
            self._change(inputs.TILT_X + axis, hundredths * _ONE_G // 100)

    def _set_light(self, percent: int) -> None:
        self._change(inputs.LIGHT, percent * _FULL_SCALE // 100)

    # Looking

    @property
    def hardware(self) -> Hardware:
        return self.facts.hardware

    @property
    def now(self) -> int:
        return self._now

    @property
    def state(self) -> dict[str, Any]:
        try:
            items = [] if self.crash else self.port.ask("state")
        except Failed as failure:
            raise UserError(self._explain(failure.report)) from None
        state = game_state.State(game_state.assemble(items, UserError))
        state.fault = self.fault
        return state

    @property
    def free_heap(self) -> int:
        """In bytes. The code that answers takes some that a player would have."""
        return 0 if self.crash else looks.free_heap(self.port)

    def picture(self) -> Image.Image:
        if self.crash:
            raise UserError(self.fault)
        return looks.picture(self.port, self.facts)

    def _place(self) -> list[str | None]:
        return [None, None] if self.crash else self.port.ask("place")

    def _texts(self) -> list[Any]:
        return [] if self.crash else looks.texts(self.port)

    def _explain(self, report: str) -> str:
        line = faults.one_line(report, is_console=True, vm=False)
        return line + _LESS_ROOM * ("MemoryError" in line)
