"""A cell that the player picks with the direction buttons."""

from console.buttons import DOWN, LEFT, RIGHT, UP


class Cursor:
    def __init__(self, columns: int, rows: int, cell: int = 0) -> None:
        self.cell = cell
        self._columns = columns
        self._rows = rows

    def move(self, button: int) -> None:
        """Go one cell, stopping at the edge. Buttons that are no direction do nothing."""
        column = self.cell % self._columns
        row = self.cell // self._columns
        if button == LEFT and column > 0:
            self.cell -= 1
        elif button == RIGHT and column < self._columns - 1:
            self.cell += 1
        elif button == UP and row > 0:
            self.cell -= self._columns
        elif button == DOWN and row < self._rows - 1:
            self.cell += self._columns
