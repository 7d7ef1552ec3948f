"""The computer player. Its work is bounded by a count, so that replays repeat."""

from __future__ import annotations

from micropython import const

from .rules import CELLS, EMPTY, OTHER, SIZE, O, Rules, X

TYPE_CHECKING = False
if TYPE_CHECKING:
    from console.engine.rng import Random

# It follows so many scoring moves after its own.
DEPTHS = {"easy": 0, "normal": 1, "hard": 5}
_WORK_PER_SLICE = const(16)  # A unit is a panel placed, or a look for scoring cells.
_MAX_SLICES = const(140)
_INFINITY = const(1000)
_UNLISTED = const(-1)
_BITS = const((1, 2, 4, 8, 16, 32, 64, 128))  # A column's bit is found by its place here.


class _Ply:
    """One level of an alpha-beta search. They are made once, since recursion could not be
    paused between frames, and generators would make garbage."""

    def __init__(self) -> None:
        self.moves = bytearray(CELLS)
        self.gain = 0  # The move that is being tried gains this much.
        self.enter(EMPTY, 0, 0, 0, 0)

    def enter(self, kind: int, depth: int, low: int, high: int, panels: int) -> None:
        self.kind, self.depth, self.panels = kind, depth, panels
        self.low, self.high = low, high
        self.best = self.index = 0  # A quiet move is worth 0.
        self.size = _UNLISTED


class Computer(Rules):
    """It tries moves on a copy of the board, and takes them back."""

    def __init__(self, depth: int, random: Random) -> None:
        super().__init__()
        self.choice = 0
        self._depth = depth
        self._random = random
        # Each kind has a bit for each of its panels, by row. Two blank rows pad each end.
        self._rows = [bytearray(SIZE + 4) for _ in range(3)]
        self._plies = [_Ply() for _ in range(depth + 2)]
        self._empty = [0] * CELLS  # The empty cells are shuffled in place, to make no garbage.
        self._empty_count = self._level = self._work = self._slices = 0

    def put(self, cell: int, kind: int, wave: int) -> int:
        outcome = Rules.put(self, cell, kind, wave)
        if not outcome:
            self._rows[kind][cell // SIZE + 2] |= 1 << cell % SIZE
            self._work += 1
        return outcome

    def _take_back(self, count: int) -> None:
        while self.count > count:
            self.count -= 1
            cell = self.order[self.count]
            self._rows[self.board[cell]][cell // SIZE + 2] ^= 1 << cell % SIZE
            self.board[cell] = EMPTY

    def _try(self, cell: int, kind: int) -> int:
        """Play a move, and return what it gains over the other side."""
        self.turn = kind
        self.scores[O] = self.scores[X] = 0
        self.play(cell)
        return self.scores[kind] - self.scores[OTHER[kind]]

    def _list_scoring_cells(self, kind: int, cells: bytearray) -> int:
        """Return how many there are. Each bit of `hits` is an empty cell that completes a run."""
        self._work += 1
        own, other, found = self._rows[kind], self._rows[OTHER[kind]], 0
        for row in range(SIZE):
            far_up, up, here = own[row], own[row + 1], own[row + 2]
            down, far_down = own[row + 3], own[row + 4]
            hits = here << 1 & (here << 2 | here >> 1) | here >> 1 & here >> 2
            hits |= up & (far_up | down) | down & far_down
            hits |= up << 1 & (far_up << 2 | down >> 1) | down >> 1 & far_down >> 2
            hits |= up >> 1 & (far_up >> 2 | down << 1) | down << 1 & far_down << 2
            hits &= 0xFF ^ (here | other[row + 2])
            while hits:
                cells[found] = row * SIZE + _BITS.index(hits & -hits)
                hits, found = hits & hits - 1, found + 1  # The lowest bit is done.
        return found

    def begin(self, game: Rules) -> None:
        """Take in the position. Then call `think` until it returns False."""
        self._take_back(0)
        count = 0
        for cell in range(CELLS):
            if game.board[cell]:
                self.put(cell, game.board[cell], 0)
            else:
                count += 1
                self._empty.pop()
                self._empty.insert(self._random.below(count), cell)
        self._empty_count = count
        self._level = self._slices = 0
        self._start_search(game.turn, min(1, self._depth))

    def think(self) -> bool:
        """Do one slice of work. Return whether there is more; the move ends up in `choice`."""
        self._work = 0
        while self._work < _WORK_PER_SLICE:
            self._step()
            if self._level < 0:
                return False
        self._slices += 1
        return self._slices < _MAX_SLICES

    def _start_search(self, kind: int, depth: int) -> None:
        root = self._plies[0]
        root.enter(kind, depth + 1, -_INFINITY, _INFINITY, self.count)
        root.best = -_INFINITY

    def _step(self) -> None:
        """Go one ply down with the next move, or back up if none is worth trying."""
        level = self._level
        ply = self._plies[level]
        moves = ply.moves if level else self._empty
        if ply.size != _UNLISTED:
            self._take_back(ply.panels)
            worth = ply.gain - self._plies[level + 1].best
            if worth > ply.best:
                ply.best = worth
                if not level:
                    self.choice = moves[ply.index]
            ply.index += 1
        elif not level:
            ply.size = self._empty_count
        elif ply.depth and ply.high > 0:
            ply.size = self._list_scoring_cells(ply.kind, ply.moves)
        if ply.index < ply.size and ply.best < ply.high:
            ply.gain = gain = self._try(moves[ply.index], ply.kind)
            high = gain - max(ply.low, ply.best)
            reply = self._plies[level + 1]
            reply.enter(OTHER[ply.kind], ply.depth - 1, gain - ply.high, high, self.count)
            self._level += 1
        elif level or ply.depth > self._depth:
            self._level -= 1
        else:  # Look two moves deeper, at the best so far first.
            self._empty.remove(self.choice)
            self._empty.insert(0, self.choice)
            self._start_search(ply.kind, ply.depth + 1)
