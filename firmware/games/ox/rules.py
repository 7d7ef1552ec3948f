"""Runs score, and put guards at their ends, which can make runs in their turn."""

SIZE = 8
CELLS = SIZE * SIZE
EMPTY, O, X = range(3)  # noqa: E741
OTHER = (EMPTY, X, O)
POINTS = (0, 0, 0, 1, 3, 6, 6, 6, 6)  # A run's length is the index.
PLACED, TAKEN, OFF_THE_BOARD = range(3)

_OFF = CELLS  # This cell lies beyond every edge, and is never empty nor part of a run.
_WALL = 3


def _neighbors(right: int, down: int) -> bytes:
    table = bytearray(CELLS)
    for cell in range(CELLS):
        x, y = cell % SIZE + right, cell // SIZE + down
        table[cell] = y * SIZE + x if 0 <= x < SIZE and 0 <= y < SIZE else _OFF
    return bytes(table)


# These give each cell's neighbours: across, down and along both diagonals.
AHEAD = (_neighbors(1, 0), _neighbors(0, 1), _neighbors(1, 1), _neighbors(-1, 1))
_BEHIND = (_neighbors(-1, 0), _neighbors(0, -1), _neighbors(-1, -1), _neighbors(1, -1))
_DIRECTIONS = tuple(zip(range(4), AHEAD, _BEHIND))


class Rules:
    def __init__(self) -> None:
        self.board = bytearray(CELLS + 1)
        self.board[_OFF] = _WALL
        self.turn = O
        self.scores = [0, 0, 0]  # The kind is the index.
        self.first_there = O  # The side that did not score last reached an equal score first.
        self.count = 0
        self.order = bytearray(CELLS)  # The cells are listed as their panels were placed.
        self.wave_of = bytearray(CELLS + 1)  # The panels of a wave share a number.
        # Each of the last move's runs is four bytes: wave, first cell, direction and length.
        self.runs = bytearray(4 * 4 * CELLS // 2)
        self.run_count = 0

    def put(self, cell: int, kind: int, wave: int) -> int:
        """Every panel comes through here: a person's, the computer's and a guard."""
        if not 0 <= cell < CELLS:
            return OFF_THE_BOARD
        if self.board[cell]:
            return TAKEN
        self.board[cell] = kind
        self.wave_of[cell] = wave
        self.order[self.count] = cell
        self.count += 1
        return PLACED

    def play(self, cell: int) -> int:
        """Place the next panel, and resolve its whole chain."""
        start, kind = self.count, self.turn
        outcome = self.put(cell, kind, start + 1)
        if outcome != PLACED:
            return outcome
        self.run_count = 0
        while start < self.count:
            end = self.count
            for index in range(start, end):
                self._score_runs(self.order[index], kind, end + 1)
            start, kind = end, OTHER[kind]
        self.turn = OTHER[self.turn]
        return PLACED

    def _score_runs(self, cell: int, kind: int, next_wave: int) -> None:
        """Guards may land at once: being of the other kind, they change no run of this wave."""
        board, wave = self.board, self.wave_of[cell]
        for direction, ahead, behind in _DIRECTIONS:
            if board[ahead[cell]] != kind and board[behind[cell]] != kind:
                continue  # Most directions end here, and the computer tries many moves.
            first, after, length = cell, ahead[cell], 1
            while board[behind[first]] == kind and self.wave_of[behind[first]] != wave:
                first, length = behind[first], length + 1
            if board[behind[first]] == kind:
                continue  # An earlier panel of this wave counts the run.
            while board[after] == kind:
                after, length = ahead[after], length + 1
            if length >= 3:
                self.scores[kind] += POINTS[length]
                self.first_there = OTHER[kind]
                at, runs = 4 * self.run_count, self.runs
                runs[at], runs[at + 1] = wave, first
                runs[at + 2], runs[at + 3] = direction, length
                self.run_count += 1
                self.put(behind[first], OTHER[kind], next_wave)
                self.put(after, OTHER[kind], next_wave)

    def winner(self) -> int:
        """EMPTY until the board is full."""
        if self.count < CELLS:
            return EMPTY
        if self.scores[O] == self.scores[X]:
            return self.first_there
        return O if self.scores[O] > self.scores[X] else X


class Match(Rules):
    """A game whose moves can be taken back, for an undo and for a look ahead."""

    def __init__(self) -> None:
        super().__init__()
        self.moves = 0
        # An undo needs to know how things stood before each move.
        self._counts = bytearray(CELLS)
        self._firsts = bytearray(CELLS)
        self._scores = [0] * (2 * CELLS)

    def play(self, cell: int) -> int:
        move = self.moves
        if self.count < CELLS:
            self._counts[move], self._firsts[move] = self.count, self.first_there
            self._scores[2 * move], self._scores[2 * move + 1] = self.scores[O], self.scores[X]
        outcome = Rules.play(self, cell)
        self.moves += outcome == PLACED
        return outcome

    def cell_of(self, move: int) -> int:
        """Where a move was made, or -1 for one before the first."""
        return self.order[self._counts[move]] if move >= 0 else -1

    def undo(self) -> None:
        self.moves = move = self.moves - 1
        self.keep_panels(self._counts[move])
        self.scores[O], self.scores[X] = self._scores[2 * move], self._scores[2 * move + 1]
        self.first_there = self._firsts[move]
        self.turn = OTHER[self.turn]

    def keep_panels(self, count: int) -> None:
        """Take away all but the first so many."""
        while self.count > count:
            self.count -= 1
            self.board[self.order[self.count]] = EMPTY
