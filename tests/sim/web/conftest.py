import base64
import io
import time
from importlib.util import find_spec
from pathlib import Path

import pytest
from PIL import Image

from pocketbug.drive.build.contents import build
from pocketbug.web import page
from tests.sim.web import chromium, firefox
from tests.support.needs import need

PATIENCE_S = 90
SMALL_WINDOW = {"viewport": {"width": 560, "height": 300}}  # With no GPU, pixels take the time.
_STORE = "items => { localStorage.clear(); Object.assign(localStorage, items) }"


@pytest.fixture(scope="session")
def probe():
    return Path(__file__).parent / "probe"


@pytest.fixture(scope="session")
def probe_drive(npm_packages, probe):
    return build([probe])


@pytest.fixture(scope="session")
def page_file(probe_drive, tmp_path_factory):
    """It opens straight into the probe."""
    path = tmp_path_factory.mktemp("web") / "page.html"
    path.write_bytes(page.build(probe_drive, page.Opening("palm", "probe"), {"probe": "here"}))
    path.with_name("blank.html").write_text("<!doctype html>")
    return path


@pytest.fixture(scope="session")
def plain_file(page_file):
    """With only the built-in games."""
    path = page_file.with_name("plain.html")
    path.write_bytes(page.build(build(), page.Opening()))
    return path


@pytest.fixture(scope="module")
def firefox_tab(tmp_path_factory):
    need(find_spec("marionette_driver"), "Marionette was not found: pip install marionette-driver")
    need(firefox.find(), firefox.HOW_TO_GET_IT)
    with firefox.launched(tmp_path_factory.mktemp("firefox")) as tab:
        yield tab


@pytest.fixture(scope="session")
def new_page(browser):
    """A window costs Chromium several times what a tab does, so all tabs of a kind share one."""
    windows = {}

    def open_page(device):
        kind = {key: value for key, value in device.items() if key != "viewport"}
        if str(kind) not in windows:
            windows[str(kind)] = browser.new_context(**kind | SMALL_WINDOW)
            windows[str(kind)].new_page()  # It keeps the window open.
        opened = windows[str(kind)].new_page()
        opened.set_viewport_size(device["viewport"])
        return opened

    return open_page


class Tab:
    def __init__(self, page, url):
        self.page = page
        self.page.set_default_timeout(PATIENCE_S * 1000)
        self.printed, self.errors, self.requests = [], [], []
        self.page.on("console", lambda line: self.printed.append(line.text))
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.goto(url)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_S
        while not (result := condition()):
            assert time.monotonic() < deadline, (self.printed, self.notices, self.errors)
            self.page.wait_for_timeout(60)
        return result

    def hears(self, *lines):
        """Wait until the probe has printed these, in this order, and drop all up to them."""
        for line in lines:
            self.until(lambda line=line: line in self.printed)
            del self.printed[: self.printed.index(line) + 1]
        return self

    @property
    def notices(self):
        return " ".join(self.page.locator(".notice span").all_text_contents())

    def tells(self, words):
        self.until(lambda: words in self.notices)

    def drop(self, files):
        self.page.evaluate(chromium.DROP, [[name, list(data)] for name, data in files.items()])

    def run(self, script):
        return self.page.evaluate("text => pocketbug.run(text)", script)

    def picture(self):
        url = self.page.evaluate("document.getElementById('screen').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))).convert("RGB")

    def menu(self):
        self.page.get_by_role("button", name="Menu").click()
        return self.page

    def download(self, button):
        with self.page.expect_download() as event:
            button.click()
        return event.value.suggested_filename, Path(event.value.path()).read_bytes()


@pytest.fixture
def visit(new_page, page_file):
    """Opens a tab with only `stored` in its storage, or else `beside` the others.

    The JavaScript `before` runs first.
    """
    tabs, blank = [], page_file.with_name("blank.html").as_uri()

    def open_tab(device=SMALL_WINDOW, before="", beside=False, url=None, stored=None):
        opened = new_page(device)
        if not beside:
            # Not in an init script: so early, Chromium may give a storage that is never kept.
            opened.goto(blank)
            opened.evaluate(_STORE, stored or {})
        if before:
            opened.add_init_script(before)
        tabs.append(Tab(opened, url or page_file.as_uri()))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.page.close()
    assert [error for tab in tabs for error in tab.errors] == []


def _idle_tab(new_page, path):
    with new_page(SMALL_WINDOW) as opened:
        tab = Tab(opened, path.as_uri())
        tab.run("")  # It switches the player's board off.
        yield tab


@pytest.fixture(scope="module")
def runner(new_page, page_file):
    """One tab for all of a module's scripts."""
    yield from _idle_tab(new_page, page_file)


@pytest.fixture(scope="module")
def plain_runner(new_page, plain_file):
    """With no probe in the launcher, through which some recordings go."""
    yield from _idle_tab(new_page, plain_file)
