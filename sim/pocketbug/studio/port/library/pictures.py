"""Pillow's images, as far as a tileset is cut and joined. js/builder/pictures.js has the pixels."""

from pocketbug.studio.port.library import host


class Image:
    DecompressionBombError = ValueError

    def __init__(self, number: int, width: int, height: int) -> None:
        self.number, self.width, self.height, self.size = number, width, height, (width, height)

    @staticmethod
    def new(mode: str, size: tuple[int, int]) -> "Image":
        if not (made := host.ask("newPicture", *size)):
            raise ValueError("no board has room for it")
        return Image(*made)

    def crop(self, box: tuple[int, int, int, int]) -> "Image":
        left, top, right, bottom = box
        return Image(*host.ask("crop", self.number, left, top, right - left, bottom - top))

    def paste(self, other: "Image", corner: tuple[int, int]) -> None:
        host.ask("paste", self.number, other.number, *corner)
