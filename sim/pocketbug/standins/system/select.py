"""`select`, as far as the asyncio library needs it to sleep. Desktop engine only."""

from ..host import _clock

POLLIN, POLLOUT, POLLERR, POLLHUP = 1, 4, 8, 16


class poll:
    def register(self, stream: object, eventmask: int = POLLIN | POLLOUT) -> None:
        raise NotImplementedError("waiting for a stream is not simulated")

    def poll(self, timeout: int = -1, flags: int = 0) -> list[object]:
        while timeout < 0:
            _clock.pause(1)
        _clock.pause(timeout / 1000)
        return []

    ipoll = poll
