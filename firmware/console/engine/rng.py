"""Random numbers that are the same on every interpreter and never allocate."""


class Random:
    """L'Ecuyer's combination of three small generators. No value reaches 2**23."""

    def __init__(self, seed: int) -> None:
        self._a = seed % 32362 + 1
        self._b = seed % 31726 + 1
        self._c = seed % 31656 + 1
        for _ in range(8):  # Neighbouring seeds give similar first numbers, so those are skipped.
            self.below(2)

    def tell(self) -> list[int]:
        """Where it is in its sequence, for `seek`."""
        return [self._a, self._b, self._c]

    def seek(self, position: list[int]) -> None:
        self._a, self._b, self._c = position

    def below(self, limit: int) -> int:
        """A number from 0 to limit - 1, each as likely. The limit is 1 to 32000."""
        if not 1 <= limit <= 32000:
            raise ValueError("limit must be 1 to 32000")
        while True:
            self._a = self._a * 157 % 32363
            self._b = self._b * 146 % 31727
            self._c = self._c * 142 % 31657
            value = (self._a - self._b + self._c) % 32362
            if value < 32362 - 32362 % limit:
                return value % limit
