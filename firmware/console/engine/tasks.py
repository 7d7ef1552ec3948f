"""Work that takes several frames: generators that yield how long to wait, and timers."""

from __future__ import annotations

from console import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator


class Task:
    """Runs a generator. It yields milliseconds to wait, or 0 for the next frame."""

    def __init__(self, steps: Iterator[int]) -> None:
        self.running = True
        self._steps = steps
        self._wait = 0

    def stop(self) -> None:
        self.running = False

    def advance(self, ms: int) -> None:
        self._wait -= ms
        while self.running and self._wait <= 0:
            # Unlike next(), a for loop ends without allocating a StopIteration.
            for wait in self._steps:
                if not wait:
                    self._wait = 0
                    return
                try:
                    self._wait += wait
                except TypeError:  # Throwing it at the yield makes it name the author's line.
                    self._steps.throw(TypeError("yield a number of ms"))  # type: ignore[attr-defined]
                break
            else:
                self.running = False


class Timer:
    """Calls an action once each period, without drifting. A period of 0 is once each frame."""

    def __init__(self, tasks: Tasks, period: int, action: Callable[[], object]) -> None:
        if not callable(action) or not isinstance(period, (int, float)):
            raise TypeError("a timer needs ms and a function, as in every(100, self.step)")
        self.period = period
        self._tasks = tasks
        self._action = action
        self.restart()

    def stop(self) -> None:
        self.running = False

    def restart(self) -> None:
        """Run again, with a whole period to go."""
        self.running = True
        self._wait = self.period
        self._tasks.add(self)

    def advance(self, ms: int) -> None:
        self._wait -= ms
        while self.running and self._wait <= 0:
            self._wait = 1 if self.period < 1 else self._wait + self.period
            self._action()


class Tasks:
    """A scene's tasks and timers, run in the order in which they started."""

    def __init__(self) -> None:
        self._tasks: list[Task | Timer] = []

    def add(self, task: Task | Timer) -> None:
        if task not in self._tasks:
            self._tasks.append(task)

    def stop(self) -> None:
        for task in self._tasks:
            task.stop()

    def advance(self, ms: int) -> None:
        tasks = self._tasks
        index = 0
        for _ in range(len(tasks)):  # Those that start meanwhile wait for the next frame.
            tasks[index].advance(ms)
            if tasks[index].running:
                index += 1
            else:
                tasks.pop(index)
