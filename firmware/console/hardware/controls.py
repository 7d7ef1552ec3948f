"""Turns the keys, the stick and the pen into one queue of events."""

from __future__ import annotations

from collections import deque

import keypad
from micropython import const

from console import TYPE_CHECKING
from console.boards import profile
from console.buttons import PEN, UP
from console.hardware import display

if TYPE_CHECKING:
    from typing import Protocol

    class Receiver(Protocol):
        repeats: bool

        def held(self, button: int) -> bool: ...
        def deliver_press(self, button: int) -> None: ...
        def deliver_release(self, button: int) -> None: ...
        def on_press(self, button: int) -> None: ...
        def on_pen(self, x: int, y: int) -> None: ...
        def on_drag(self, x: int, y: int) -> None: ...


# An event is one small integer: its kind, plus a button or a pixel.
_PRESS = const(0x00000)
_TOUCH = const(0x10000)
_RELEASE = const(0x20000)
_REPEAT = const(0x30000)
_DRAG = const(0x40000)
_SLANTED = const(0x100)

_MAX_WAITING = const(72)
_REPEAT_DELAY_MS = const(250)
_REPEAT_RATE_MS = const(70)


class Controls:
    def __init__(self) -> None:
        self.events: deque[int] = deque((), _MAX_WAITING + 16)
        self.stick_is_slanted = False
        self._key = keypad.Event()
        self._held = 0
        self._pen = 0
        self._repeating = -1
        self._repeat_wait = 0
        self._stick = None
        if profile.stick:
            from console.hardware.stick import Stick

            self._stick = Stick(profile.stick, self._set)

    def poll(self, ms: int) -> bool:
        """Queue what happened in the last `ms`. Return whether anything did."""
        self._repeat_wait -= ms
        while len(self.events) < _MAX_WAITING and (self._poll_key() or self._poll_stick()):
            pass
        if profile.keys.events.overflowed:
            self._recover()
        if self._held >> PEN & 1:
            self._poll_pen(_DRAG)
        if self._repeating < 0:
            self._repeat_wait = 0
        elif self._repeat_wait <= 0:
            self._repeat_wait += _REPEAT_RATE_MS
            self.events.append(_REPEAT | self._repeating)
        return len(self.events) > 0

    def deliver(self, scene: Receiver) -> None:
        """Hand the oldest event to a scene."""
        event = self.events.popleft()
        kind = event & 0xF0000
        value = event & 0xFFFF
        if kind == _PRESS:
            self.stick_is_slanted = value >= _SLANTED
            scene.deliver_press(value % _SLANTED)
        elif kind == _RELEASE:
            scene.deliver_release(value)
        elif kind == _REPEAT:
            if scene.repeats and scene.held(value):
                scene.on_press(value)
        elif kind == _TOUCH:
            scene.deliver_press(PEN)
            scene.on_pen(value >> 8, value & 0xFF)
        elif scene.held(PEN):
            scene.on_drag(value >> 8, value & 0xFF)

    def _set(self, button: int, pressed: bool) -> None:
        if self._held >> button & 1 == pressed:
            return
        self._held ^= 1 << button
        if not pressed:
            self.events.append(_RELEASE | button)
            if button == self._repeating:
                self._repeating = -1
        elif button == PEN:
            self._poll_pen(_TOUCH)
        else:
            is_slanted = self._stick is not None and self._stick.is_slanted
            self.events.append(_PRESS | _SLANTED * is_slanted | button)
            if button <= UP:
                self._repeating = button
                self._repeat_wait = _REPEAT_DELAY_MS

    def _poll_key(self) -> bool:
        if not profile.keys.events.get_into(self._key):
            return False
        self._set(profile.buttons[self._key.key_number], self._key.pressed)
        return True

    def _poll_stick(self) -> bool:
        before = self._held
        if self._stick:
            self._stick.poll(before)
        return self._held != before

    def _poll_pen(self, kind: int) -> None:
        if profile.pen:
            pixel = display.pixel_at(profile.pen[0].value, profile.pen[1].value)
            if pixel >= 0 and (kind == _TOUCH or pixel != self._pen):
                self.events.append(kind | pixel)
            self._pen = pixel

    def _recover(self) -> None:
        """Releases may have been lost: let go of all, and have the held keys report again."""
        for button in profile.buttons:
            self._set(button, False)
        profile.keys.events.clear()
        profile.keys.reset()


controls = Controls()
