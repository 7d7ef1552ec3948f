"""Points, levels and speed."""

NO_SPIN, MINI_SPIN, T_SPIN = range(3)

_POINTS = ((0, 100, 300, 500, 800), (100, 200, 400, 1600), (400, 800, 1200, 1600))
# From level 1 on, a row takes (0.8 - 0.007 * (level - 1)) ** (level - 1) seconds.
_GRAVITY_MS = (1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7, 4, 3, 1)


class Scoring:
    def __init__(self, is_modern: bool, first_level: int) -> None:
        self._is_modern = is_modern
        self.level = self._first_level = first_level if is_modern else 0
        self.points = self.lines = self.pieces = 0
        self.gain = 0  # The last piece's lines and spin earned this much.
        self.combo = -1
        self.back_to_back = self._was_difficult = False
        self._set_speed()

    def count(self, lines: int, spin: int) -> None:
        """Score a piece that has locked."""
        if self._is_modern:
            points = _POINTS[spin][lines]
            self.combo = self.combo + 1 if lines else -1
            self.back_to_back = False
            if lines:
                difficult = lines == 4 or spin != NO_SPIN
                self.back_to_back = difficult and self._was_difficult
                self._was_difficult = difficult
                points = (points * 3 // 2 if self.back_to_back else points) + 50 * self.combo
            self.gain = points * self.level
        else:
            self.gain = 10 * lines
        self.points += self.gain
        self.pieces += 1
        self.lines += lines
        self.level = self._first_level + self.lines // 10
        self._set_speed()

    def summary(self, ms: int, is_race: bool) -> tuple[str, ...]:
        """The result's lines, with what is ranked first. They must fit beside the well."""
        pace = self.pieces * 1000 // max(1, ms // 10)  # It is in tenths, to need no float.
        lines = "1 line" if self.lines == 1 else f"{self.lines} lines"
        time = f"{ms // 60_000}:{ms // 1000 % 60:02}"
        if is_race:
            return f"{time}.{ms % 1000:03}", "for " + lines, f"{pace // 10}.{pace % 10} pieces/s"
        return str(self.points), "points", f"{lines}, {time}"

    def _set_speed(self) -> None:
        if self._is_modern:
            self.fall_ms = _GRAVITY_MS[min(self.level, len(_GRAVITY_MS)) - 1]
            return
        microseconds = 1_000_000
        for _ in range(min(self.level, 21)):
            microseconds = microseconds * 4 // 5
        self.fall_ms = max(10, microseconds // 1000)
