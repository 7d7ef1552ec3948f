"""The figures as text and as JSON."""

import json
from collections.abc import Iterable

from pocketbug.bench.figure import Figure, layout_of
from pocketbug.bench.suite import Tables
from pocketbug.circuitpython import heap

_FAULTS = ("BROKEN", "advice")


def _count(tables: Tables, verdict: str) -> int:
    return sum(figure.verdict == verdict for figures in tables.values() for figure in figures)


def count_broken(tables: Tables) -> int:
    return _count(tables, "BROKEN")


def _summary(tables: Tables) -> str:
    """A count of 0 alone would pass for "it fits" when the memory was never measured."""
    line = f"Budgets broken: {count_broken(tables)}"
    if unmeasured := _count(tables, "not measured"):
        line += f", but {unmeasured} were not measured, so a board may still run out of memory"
    if advice := _count(tables, "advice"):
        return f"Advice: {advice} (hints for a smoother game, which you may leave)\n{line}"
    return line


def as_text(tables: Tables, timings: list[Figure], note: str) -> str:
    parts = [
        table(f"{name}, {layout_of(board)} ({board})", figures)
        for (name, board), figures in tables.items()
    ]
    parts += [table("On this computer", timings)] * bool(timings)
    parts += [note, _summary(tables)]
    return "\n".join(filter(None, parts))


def table(title: str, figures: Iterable[Figure]) -> str:
    lines = [title, f"  {'figure':32}{'measured':>12}{'budget':>12}  verdict"]
    for figure in figures:
        amounts = "".join(f"{_amount(v, figure.unit):>12}" for v in (figure.value, figure.budget))
        note = f"  ({figure.note})" if figure.note else ""
        lines.append(f"  {figure.name:32}{amounts}  {figure.verdict}{note}")
        if figure.verdict in _FAULTS:
            lines.append("      " + figure.cause)
        elif figure.parts:
            lines.append("      " + heap.describe(figure.parts))
    return "\n".join(lines) + "\n"


def _amount(value: float | str | None, unit: str) -> str:
    return "-" if value is None else value if isinstance(value, str) else f"{value} {unit}".strip()


def as_json(tables: Tables, timings: list[Figure], note: str) -> str:
    rows = [
        {"game": name, "board": board, "layout": layout_of(board)}
        | {"heap": _heap(figures), "figures": _plain(figures)}
        for (name, board), figures in tables.items()
    ]
    is_ok = not count_broken(tables)
    return json.dumps(
        {"ok": is_ok, "tables": rows, "timed": _plain(timings), "note": note}, indent=1
    )


def _heap(figures: list[Figure]) -> dict[str, object]:
    """The table's highest figure for the heap. `kb` is None if none was measured."""
    measured = [(figure.value, figure.parts) for figure in figures if figure.parts]
    nothing: tuple[float | str | None, dict[str, int]] = None, {}
    kb, parts = max(measured, key=lambda pair: heap.needed(pair[1]), default=nothing)
    in_kb = {part: round(size / 1024, 1) for part, size in parts.items()}
    return {"kb": kb, "of": heap.LIMIT_KB, "parts": in_kb}


def _plain(figures: list[Figure]) -> list[dict[str, object]]:
    shown = ("name", "value", "budget", "unit", "note", "verdict")
    return [
        {key: getattr(figure, key) for key in shown}
        | {"cause": figure.cause if figure.verdict in _FAULTS else ""}
        for figure in figures
    ]
