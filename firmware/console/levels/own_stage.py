"""A player's own level in play. A win marks it as solved, and may lower its par."""

from __future__ import annotations

from console.engine.host import Stage
from console.levels.progress import PERFECT, SOLVED, UNSOLVED
from console.saves.store import store

ONE_FILE = True  # See docs/internals/linker.md.

# The marks are comments in the level's own header, so they go when it is edited or deleted.
_MARKS = ("", "// solved", "// solved with a star")


def mark_in(header: list[str]) -> int:
    return (
        PERFECT if _MARKS[PERFECT] in header else SOLVED if _MARKS[SOLVED] in header else UNSOLVED
    )


class OwnStage(Stage):
    record = ""  # Its key in the saves. A level under test has none, and shares the draft's keys.

    def record_win(self, has_star: bool, keys: dict[str, str]) -> None:
        super().record_win(has_star, keys)
        shown = keys if self._is_fewer(keys) else {}
        self.keys.update(shown)
        if self.record:
            header, cells = store.get(self.record).split(b"\0", 1)
            lines = header.decode("utf-8").split("\n")
            mark = max(mark_in(lines), PERFECT if has_star else SOLVED)
            lines = [line for line in lines if line not in _MARKS]
            lines = [line for line in lines if line.partition(":")[0] not in shown]
            lines += [f"{name}: {shown[name]}" for name in sorted(shown) if shown[name]]
            store.put(self.record, "\n".join(lines + [_MARKS[mark]]).encode() + b"\n\0" + cells)

    def _is_fewer(self, keys: dict[str, str]) -> bool:
        if "par" not in keys or not all([name in self.keys for name in keys]):
            return False
        return not self.keys["par"] or int(keys["par"]) < int(self.keys["par"])
