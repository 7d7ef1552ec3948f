"""How far the player has come in a game's levels."""

from console.levels.progress import PERFECT, marks
from console.saves import spans


def totals(game_id: str) -> tuple[int, int]:
    """How many levels are solved, and how many of those with a star."""
    solved = stars = 0
    for piece in spans.pieces(marks(game_id)):
        solved += len(piece) // 4
        stars += sum([piece[at] == PERFECT for at in range(3, len(piece), 4)])
    return solved, stars
