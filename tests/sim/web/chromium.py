"""The Chromium that the tests and the bench drive."""

import os
import shutil
from contextlib import contextmanager

VARIABLE = "POCKETBUG_CHROMIUM"
HOW_TO_GET_IT = f"Chromium was not found: put it on PATH, or name it in {VARIABLE}"
_NAMES = ("chromium", "chromium-browser", "google-chrome")
_FLAGS = ["--disable-gpu", "--disable-quic"]  # Playwright switches off the background networking.

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
_PHONE = {"device_scale_factor": 2, "is_mobile": True, "has_touch": True}
UPRIGHT = _PHONE | {"viewport": {"width": 390, "height": 664}}
DROP = """files => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of files)
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
# Whether anything but black is on the canvas.
HAS_PICTURE = """() => {
    const canvas = document.getElementById("screen");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.some((level, at) => level && at % 4 < 3);
}"""


def find():
    names = [os.environ[VARIABLE]] if os.environ.get(VARIABLE) else _NAMES
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def launched():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find(), args=_FLAGS)
        yield browser
        browser.close()
