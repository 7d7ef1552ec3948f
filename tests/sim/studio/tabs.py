"""The studio in a browser's tab, as a user works it."""

import base64
import io
import textwrap
import time
import zipfile
from pathlib import Path

from pocketbug.web import bundle

PATIENCE_S = 90
SMALL = {"viewport": {"width": 900, "height": 560}}  # With no GPU, pixels take the time.
# At sixty pictures a second, a game that merely plays on would take most of the tests' time.
_FEWER_PICTURES = """if (window !== top)
    requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 250);
"""
ABOUT = b"title: Probe\n"


def game(body, imports=""):
    """The files of a game whose class has this body. Its first line is the file's fourth."""
    source = f"from console.api import *\n{imports}\nclass Game(BaseGame):\n"
    source += textwrap.indent(textwrap.dedent(body).strip("\n"), "    ") + "\n"
    return {"game.py": source.encode(), "about.txt": ABOUT}


def zipped(files, folder="probe/"):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(folder + name if folder else name, contents)
    return data.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def link(files):
    return "#game=" + base64.urlsafe_b64encode(zipped(files)).decode()


def as_text(data):
    return base64.b64encode(data).decode()


class Tab:
    def __init__(self, context, url, before=""):
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE_S * 1000)
        self.errors, self.requests, self.logged = [], [], []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("console", lambda line: self.logged.append(line.text))
        self.page.add_init_script(_FEWER_PICTURES + before)
        self.page.goto(url)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_S
        while not (result := condition()):
            assert time.monotonic() < deadline, (self.logged, self.errors, self.text("#report"))
            self.page.wait_for_timeout(100)
        return result

    def text(self, selector):
        return self.page.text_content(selector)

    def shows(self, selector, words):
        self.until(lambda: words in self.text(selector))

    def click(self, name, role="button"):
        self.page.get_by_role(role, name=name, exact=True).click()

    def answer(self, text=None):
        if text is not None:
            self.page.fill("#answer", text)
        self.page.click("#agree")

    def start(self, template, title):
        self.page.wait_for_selector("dialog[open], #editor > *")
        if not self.page.is_visible("#projects"):
            self.click("Games")
        self.page.locator(".cards button", has_text=template).click()
        self.answer(title)
        self.shows("#title", title)

    def open_zip(self, data, name="probe.zip"):
        self.page.wait_for_selector("dialog[open], #editor > *")
        file = {"name": name, "mimeType": "application/zip", "buffer": data}
        self.page.set_input_files("#zip-file", file)
        return self

    def open(self, files):
        before = self.page.evaluate("history.state")
        self.open_zip(zipped(files))
        self.until(lambda: self.page.evaluate("history.state") != before)
        self.until(lambda: self.text("#file-name") == "game.py")
        return self

    def rest(self):
        """Close what is open."""
        self.page.evaluate("""() => {
            for (const it of document.querySelectorAll("dialog")) it.close();
            for (const it of document.querySelectorAll(".notice :last-child")) it.click();
        }""")

    def choose(self, file):
        self.page.locator("#file-list").get_by_title(file, exact=True).click()
        self.until(lambda: self.text("#file-name") == file)

    def append(self, text):
        self.page.locator(".cm-content").focus()
        self.page.keyboard.press("Control+End")
        self.page.keyboard.insert_text(text)

    def run(self, script):
        return self.page.evaluate("text => pocketbug.run(text)", script)

    def download(self, button):
        with self.page.expect_download() as event:
            self.click(button)
        return Path(event.value.path()).read_bytes()

    def files(self):
        """Those of the open game, from its zip."""
        self.click("Share")
        files = unzipped(self.download("Download the zip"))
        self.page.keyboard.press("Escape")
        return {name.partition("/")[2]: data for name, data in files.items()}


class Rig:
    """Calls rig.js."""

    def __init__(self, page):
        self._page = page
        if not page.evaluate("'rig' in window"):
            page.add_script_tag(content=bundle.script(Path(__file__).with_name("rig.js")))

    def call(self, name, *values):
        return self._page.evaluate("async ([f, given]) => (await rig)[f](...given)", [name, values])

    def build(self, files, name="probe"):
        built = self.call("build", name, {path: as_text(data) for path, data in files.items()})
        for part in {"drive", "sources"} & built.keys():
            built[part] = {path: base64.b64decode(text) for path, text in built[part].items()}
        return built
