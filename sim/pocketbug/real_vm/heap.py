"""The smallest heap that plays, and the Python stack that is needed."""

from collections.abc import Callable
from dataclasses import replace

from pocketbug.bench.figure import Figure, yes_unless
from pocketbug.real_vm.vm import Outcome, Runner

BUDGET_KB = 132
ONE_GAME_KB = 120  # On a fresh VM.
_STEP_KB = 2
_LEAST_KB = 16
_MOST_KB = 256


def smallest(budget: int, failure_at: Callable[[int], str]) -> tuple[int | None, str]:
    """The size, and how the one below it fails; or over the budget, how the budget fails.

    A heap may fail where a smaller one plays, so no size is skipped: all play from the answer
    up to the budget. If the budget fails, the answer is the first size above it that plays.
    """
    if failure := failure_at(budget):
        larger = range(budget + _STEP_KB, _MOST_KB + 1, _STEP_KB)
        return next((kb for kb in larger if not failure_at(kb)), None), f"{budget} KB: {failure}"
    for kb in range(budget - _STEP_KB, _LEAST_KB - 1, -_STEP_KB):
        if failure := failure_at(kb):
            return kb + _STEP_KB, f"{kb} KB: {failure}"
    return _LEAST_KB, ""


def heap_figure(name: str, runners: list[Runner], budget: int) -> Figure:
    def failure_at(kb: int) -> str:
        failures = ((runner.play.name, runner.run(kb).failure) for runner in runners)
        return next((f"{play}: {failure}" for play, failure in failures if failure), "")

    for runner in runners:
        if failure := runner.roomy.failure:
            return Figure(name, "none", budget, "KB", f"{runner.play.name}, in any heap: {failure}")
    size, failure = smallest(budget, failure_at)
    fits = size is not None and size <= budget
    return Figure(name, size or "none", budget, "KB", failure, note=failure * fits)


def stack_figure(runners: list[Runner]) -> Figure:
    """It needs no budget: with more than settings.toml asks for, a play fails."""
    deepest = max(runners, key=lambda runner: runner.roomy.stack)
    return Figure("Python stack needed", deepest.roomy.stack, unit="B", note=deepest.play.name)


def fit_figure(name: str, outcome: Outcome) -> Figure:
    notes = [f"restarts: {outcome.restarts}"]
    peak = max(outcome.frames, key=lambda frame: frame.most_in_use, default=None)
    if peak and peak.most_in_use > outcome.used:
        notes.append(f"at most {peak.most_in_use} B in use, for {peak.scene} at {peak.time} ms")
    if outcome.used:
        notes.append(f"{outcome.used} B in use at the end")
    return replace(yes_unless(name, outcome.failure), note="; ".join(notes))
