"""Comparing pictures, and filming the screen."""

import io
import os
from array import array
from pathlib import Path

from PIL import Image, ImageChops

from pocketbug.formats import outputs

UPDATE_VARIABLE = "POCKETBUG_UPDATE_PICTURES"


def from_rgb565(pixels: bytes, size: tuple[int, int]) -> Image.Image:
    """A panel's memory, in which each pixel has its high byte first."""
    swapped = array("H", pixels)
    swapped.byteswap()
    return Image.frombytes("RGB", size, swapped.tobytes(), "raw", "BGR;16")


def save_png(picture: Image.Image, path: Path) -> None:
    file = io.BytesIO()
    picture.save(file, "PNG")
    outputs.write(path, file.getvalue())


def assert_same(actual: Image.Image, path: Path) -> None:
    """On a difference, write the stored picture, the new one and the difference side by side."""
    if os.environ.get(UPDATE_VARIABLE):
        path.parent.mkdir(parents=True, exist_ok=True)
        save_png(actual, path)
    if not path.exists():
        raise AssertionError(f"{path} does not exist; {UPDATE_VARIABLE}=1 stores it")
    stored = Image.open(path).convert("RGB")
    if stored.size != actual.size:
        raise AssertionError(f"{path} is {stored.size} pixels, and the screen is {actual.size}")
    red, green, blue = ImageChops.difference(stored, actual).split()
    mask = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda v: 255 * (v > 0))
    if not mask.getbbox():
        return
    marked = actual.point(lambda value: value // 4)
    marked.paste((255, 0, 255), mask=mask)
    sheet = Image.new("RGB", (3 * actual.width, actual.height))
    for place, image in enumerate((stored, actual, marked)):
        sheet.paste(image, (place * actual.width, 0))
    difference = path.with_suffix(".diff.png")
    save_png(sheet, difference)
    raise AssertionError(f"{mask.histogram()[255]} pixels differ from {path}; see {difference}")


class Film:
    """Pictures with their times, for a GIF."""

    STEP_MS = 50
    MAX_MS = 300_000
    _LAST_FRAME_MS = 1000  # The last frame lasts at least this long, so that the ending is seen.

    def __init__(self) -> None:
        self._frames: list[tuple[int, Image.Image]] = []
        self._end = 0

    def add(self, time: int, picture: Image.Image) -> None:
        self._end = time
        if self._frames and self._frames[-1][0] // 20 == time // 20:
            self._frames.pop()  # Viewers slow down frames that are shorter than 20 ms.
        if not self._frames or self._frames[-1][1] != picture:
            self._frames.append((time, picture))

    def save(self, path: Path) -> None:
        times = [time // 20 * 20 for time, _ in self._frames]
        ends = [*times[1:], max(self._end // 20 * 20, times[-1] + self._LAST_FRAME_MS)]
        durations = [end - time for time, end in zip(times, ends, strict=True)]
        first, *rest = (picture for _, picture in self._frames)
        file = io.BytesIO()
        first.save(file, "GIF", save_all=True, append_images=rest, duration=durations, loop=0)
        outputs.write(path, file.getvalue())
