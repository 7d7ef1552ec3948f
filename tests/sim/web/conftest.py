import base64
import io
import os
import shutil
import time
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path

import pytest
from PIL import Image

from pocketbug.drive.build.contents import build
from pocketbug.web import page, runtime
from tests.sim.web import chromium

PATIENCE_S = 40
SMALL_WINDOW = {"viewport": {"width": 560, "height": 300}}  # With no GPU, pixels take the time.


def _need(is_there, advice):
    if not is_there:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)


@pytest.fixture(scope="session")
def probe():
    return Path(__file__).parent / "probe"


@pytest.fixture(scope="session")
def micropython():
    _need(shutil.which("npm") or runtime.cached_path().exists(), "npm was not found")
    return runtime.load()


@pytest.fixture(scope="session")
def page_file(micropython, probe, tmp_path_factory):
    """It opens straight into the probe."""
    path = tmp_path_factory.mktemp("web") / "page.html"
    path.write_bytes(page.build(build([probe]), page.Opening("palm", "probe")))
    return path


@pytest.fixture(scope="module")
def browser():
    _need(find_spec("playwright"), "Playwright was not found: pip install playwright")
    _need(chromium.find(), chromium.HOW_TO_GET_IT)
    with chromium.launched() as launched:
        yield launched


class Tab:
    def __init__(self, context, url):
        self.page = context.new_page()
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
            self.page.wait_for_timeout(30)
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
def visit(browser, page_file):
    """Opens a tab in a fresh profile, or `beside` another. The JavaScript `before` runs first."""
    tabs = []
    with ExitStack() as contexts:

        def open_tab(device=SMALL_WINDOW, before="", beside=None, url=None):
            context = beside.page.context if beside else browser.new_context(**device)
            contexts.callback(context.close)
            if before:
                context.add_init_script(before)
            tabs.append(Tab(context, url or page_file.as_uri()))
            return tabs[-1]

        yield open_tab
    assert [error for tab in tabs for error in tab.errors] == []


def _idle_tab(browser, path):
    tab = Tab(browser.new_context(**SMALL_WINDOW), path.as_uri())
    tab.run("")  # It switches the player's board off.
    return tab


@pytest.fixture(scope="module")
def runner(browser, page_file):
    """One tab for all of a module's scripts."""
    return _idle_tab(browser, page_file)


@pytest.fixture(scope="module")
def plain_runner(browser, page_file):
    """With no probe in the launcher, through which some recordings go."""
    path = page_file.with_name("plain.html")
    path.write_bytes(page.build(build(), page.Opening()))
    return _idle_tab(browser, path)
