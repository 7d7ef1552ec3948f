"""Types on the on-screen keyboard, finding the keys by what the screen shows."""

_WIDE = {"Capitals": (4, 0), "Space": (4, 1), "Accents": (5, 0), "Cancel": (5, 1), "Done": (5, 2)}


class Typist:
    """For a keyboard that has just opened."""

    def __init__(self, board):
        self._board = board
        self._row = self._column = 0

    def keys(self):
        rows = [line.split() for line in self._board.text.split("\n")]
        return [key for row in rows if len(row) == 13 and max(map(len, row)) == 1 for key in row]

    def erase(self):
        while "Ⓑ erase" in self._board.text:
            self._board.press("B")
        return self

    def type(self, text):
        for char in text:
            if char == " ":
                self.strike("Space")
                continue
            for switch in ("Capitals", "Accents", "Capitals"):
                if char not in self.keys():
                    self.strike(switch)
            self._go(*divmod(self.keys().index(char), 13))
            self._board.press("A")
        return self

    def strike(self, label):
        row, third = _WIDE[label]
        self._go(0, third * 4 + 2)
        self._go(row, self._column)
        self._board.press("A")

    def _go(self, row, column):
        self._step(row - self._row, 6, "DOWN", "UP")
        self._step(column - self._column, 13, "RIGHT", "LEFT")
        self._row, self._column = row, column

    def _step(self, distance, around, forth, back):
        distance %= around
        self._board.tap(*min([forth] * distance, [back] * (around - distance), key=len))


def retype(board, text):
    Typist(board).erase().type(text)
    board.press("START")
