"""A player's own level in play. A win shows that it can be done, and in how few."""

from __future__ import annotations

from console.engine.host import Stage
from console.saves.store import store


class OwnStage(Stage):
    record = ""  # Its key in the saves. A level under test has none, and shares the draft's keys.

    def record_win(self, has_star: bool, keys: dict[str, str]) -> None:
        super().record_win(has_star, keys)
        if "par" not in keys or not all([name in self.keys for name in keys]):
            return
        if self.keys["par"] and int(self.keys["par"]) <= int(keys["par"]):
            return
        self.keys.update(keys)
        if self.record:
            header, cells = store.get(self.record).split(b"\0", 1)
            lines = header.decode("utf-8").split("\n")
            lines = [line for line in lines if line and line.partition(":")[0] not in keys]
            lines += [f"{name}: {keys[name]}" for name in sorted(keys) if keys[name]]
            store.put(self.record, "\n".join(lines).encode() + b"\n\0" + cells)
