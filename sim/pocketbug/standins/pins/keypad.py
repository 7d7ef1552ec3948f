"""`keypad`, with its 64-event queue that drops what does not fit."""

from __future__ import annotations

from .. import DESKTOP, desktop_only
from ..host import _clock, _inputs
from ..host._pipe import config
from ._pins import Device, Pin


class Event:
    def __init__(self, key_number: int = 0, pressed: bool = True, timestamp: int = 0) -> None:
        self.key_number = key_number
        self.pressed = pressed
        self.timestamp = timestamp

    if DESKTOP:

        @property
        def released(self) -> bool:
            return not self.pressed

    @desktop_only
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and hash(self) == hash(other)

    @desktop_only
    def __hash__(self) -> int:
        return 2 * self.key_number + self.pressed

    @desktop_only
    def __repr__(self) -> str:
        state = "pressed" if self.pressed else "released"
        return f"<Event: key_number {self.key_number} {state}>"


class EventQueue:
    if DESKTOP:
        is_inverted = False

    def __init__(self, names: list[str], max_events: int) -> None:
        self.overflowed = False
        self._names = names
        self._max_events = max_events
        self._length = 0
        for index, (owner, _, down, time) in enumerate(_inputs.queue):
            if isinstance(owner, str) and owner in names:  # Queued before a restart.
                _inputs.queue[index] = self, names.index(owner), down, time
                self._length += 1

    def name_of(self, key_number: int) -> str:
        return self._names[key_number]

    def add(self, name: str, down: bool, now: int, place: int) -> None:
        if DESKTOP:
            down = down != self.is_inverted
        if name in self._names and self._length == self._max_events:
            self.overflowed = True
        elif name in self._names:
            self._length += 1
            _inputs.queue.insert(place, (self, self._names.index(name), down, now))

    def get_into(self, event: Event) -> bool:
        _inputs.settle(_clock.now)
        for index in range(len(_inputs.queue) if self._length else 0):
            owner = _inputs.queue[index][0]
            if owner is self:
                _, event.key_number, event.pressed, time = _inputs.queue.pop(index)
                event.timestamp = _clock.ticks_at(time)
                self._length -= 1
                return True
            if owner == "stick_x" or owner == "stick_y":
                break
        _clock.poll()
        return False

    @desktop_only
    def get(self) -> Event | None:
        event = Event()
        return event if self.get_into(event) else None

    def clear(self) -> None:
        _inputs.queue[:] = [entry for entry in _inputs.queue if entry[0] is not self]
        self._length = 0
        self.overflowed = False

    @desktop_only
    def __len__(self) -> int:
        _clock.poll()
        return self._length


class _Scanner(Device):
    def __init__(self, pins: tuple[Pin, ...], names: list[str], max_events: int) -> None:
        super().__init__(*pins)
        self.key_count = len(names)
        self.events = EventQueue(names, max_events)
        _inputs.scanners.append(self.events)

    def reset(self) -> None:
        for name in _inputs.held:
            self.events.add(name, True, _clock.now, len(_inputs.queue))

    @desktop_only
    def deinit(self) -> None:
        if self.pins:
            self.events.clear()
            _inputs.scanners.remove(self.events)
        super().deinit()


class Keys(_Scanner):
    def __init__(
        self,
        pins: tuple[Pin, ...],
        *,
        value_when_pressed: bool,
        pull: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        # The buttons pull their pins low: a scanner that expects otherwise never sees them.
        names = [pin.role if pull and not value_when_pressed else "" for pin in pins]
        super().__init__(tuple(pins), names, max_events)


class ShiftRegisterKeys(_Scanner):
    def __init__(
        self,
        *,
        clock: Pin,
        data: Pin,
        latch: Pin,
        key_count: int,
        value_when_pressed: bool,
        value_to_latch: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        wired = (clock.role, data.role, latch.role) == ("clock", "data", "latch")
        if DESKTOP:
            is_inverted, value_when_pressed = not value_when_pressed, True
        names = config["register"].split() if wired and value_when_pressed else []
        super().__init__((clock, data, latch), (names + [""] * key_count)[:key_count], max_events)
        if DESKTOP:
            self.events.is_inverted = is_inverted
