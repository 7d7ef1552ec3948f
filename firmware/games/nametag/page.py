"""A page, in pieces that are each small enough for a board to send in one frame."""

from __future__ import annotations

from displayio import Bitmap, Group, Palette, TileGrid
from micropython import const

from console.api import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .backdrop import Card

MIDDLE = 80
_PIXELS_A_FRAME = const(2600)
_AWAY = const(500)


def _put_away(piece: TileGrid | Group) -> None:
    """After a whole screen, displayio sends the place of each hidden piece that is on it."""
    piece.hidden, piece.y = True, piece.y + _AWAY


class Picture:
    """A bitmap of two colours that is shown in upright slices."""

    def __init__(self, width: int, height: int, scale: int) -> None:
        self.width, self.scale = width, scale
        self._count = width * height * scale * scale // _PIXELS_A_FRAME + 1
        self._slice = (width + self._count - 1) // self._count
        self.bitmap = Bitmap(self._slice * self._count, height, 2)

    def slices(self, palette: Palette, y: int) -> list[TileGrid]:
        bitmap, width = self.bitmap, self._slice
        return [
            TileGrid(
                bitmap, pixel_shader=palette, tile_width=width, default_tile=at, x=at * width, y=y
            )
            for at in range(self._count)
        ]


class _Caption(Group):
    """It draws nothing, and tells an onlooker what a picture says, as a label would."""

    def __init__(self, text: str, x: int, y: int, width: int, height: int) -> None:
        super().__init__(x=x, y=y)
        self.text = text
        self.bounding_box = 0, 0, width, height


class Page:
    """Only its pieces are ever hidden: hiding their group would send them all again."""

    def __init__(self) -> None:
        self.layer = Group()
        self.begin((0, 0, 0))

    def begin(self, card: Card) -> None:
        """Empty the page. What is added stays hidden until `show_next` comes to it."""
        self.card = card
        while len(self.layer):
            self.layer.pop()
        self._pieces: list[TileGrid | Group] = []
        self._shown = 0

    def add(self, piece: TileGrid | Group, group: Group | None = None) -> None:
        _put_away(piece)
        self._pieces.append(piece)
        (self.layer if group is None else group).append(piece)

    def add_picture(self, picture: Picture, ink: Palette, y: int, cut: int, text: str) -> None:
        """It is centred, with its first `cut` rows, which are blank, above `y`."""
        scale = picture.scale
        x = MIDDLE - picture.width * scale // 2
        group = Group(scale=scale, x=x, y=y)
        self.layer.append(group)
        if text:  # It is hidden after the slices, so that a press shows at once.
            height = (picture.bitmap.height - cut) * scale
            self.add(_Caption(text, x, y, picture.width * scale, height))
        for piece in picture.slices(ink, -cut):
            self.add(piece, group)

    def write(self, y: int, text: str, color: int, scale: int = 1) -> None:
        self.add(Text(MIDDLE - 3 * scale * len(text), y, text, color, len(text), scale=scale).layer)

    def show_next(self) -> bool:
        """Return whether there was a piece to show."""
        if self._shown == len(self._pieces):
            return False
        piece = self._pieces[self._shown]
        piece.hidden, piece.y = False, piece.y - _AWAY
        self._shown += 1
        return True

    def hide_next(self) -> bool:
        """Return whether there was a piece to hide."""
        if not self._shown:
            return False
        self._shown -= 1
        _put_away(self._pieces[self._shown])
        return True
