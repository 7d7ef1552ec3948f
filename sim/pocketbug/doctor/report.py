"""What the doctor has found, as text to paste into a bug report, or as JSON."""

import platform
from dataclasses import asdict, dataclass, field
from importlib import metadata


@dataclass(frozen=True)
class Check:
    name: str
    ok: bool
    detail: str = ""


@dataclass(frozen=True)
class Measurement:
    name: str
    measured: float
    estimated: float | None  # For a PyBadge.
    unit: str


@dataclass
class Report:
    """It is meant to be published, so it holds no UID, and nothing of the user's settings."""

    board: str | None = None
    version: str | None = None
    free_heap: int | None = None  # In bytes, in the launcher.
    checks: list[Check] = field(default_factory=list)
    measurements: list[Measurement] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return all(check.ok for check in self.checks)

    def check(self, name: str, problem: str, otherwise: str = "") -> None:
        self.checks.append(Check(name, not problem, problem or otherwise))

    def measure(self, name: str, measured: float, estimated: float | None, unit: str) -> None:
        self.measurements.append(Measurement(name, measured, estimated, unit))

    def as_data(self) -> dict[str, object]:
        return asdict(self)

    def as_text(self) -> str:
        ours = f"Pocketbug {metadata.version('pocketbug')} on {platform.system()}"
        lines = [f"{ours}; board {self.board or '?'}, CircuitPython {self.version or '?'}", ""]
        for check in self.checks:
            verdict = "ok" if check.ok else "FAILED"
            lines.append(f"{verdict:7}{check.name}{': ' * bool(check.detail)}{check.detail}")
        if self.measurements:
            lines += ["", f"{'':38}{'measured':>10}{'estimated for a PyBadge':>26}"]
        for each in self.measurements:
            figures = [_figure(value, each.unit) for value in (each.measured, each.estimated)]
            lines.append(f"{each.name:38}{figures[0]:>10}{figures[1]:>26}")
        return "\n".join(lines + [""] * bool(self.notes) + self.notes)


def _figure(value: float | None, unit: str) -> str:
    return "none" if value is None else f"{round(value, 1):g} {unit}"
