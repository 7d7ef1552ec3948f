"""The Firefox that the tests drive, through Mozilla's Marionette."""

import json
import os
import shutil
import subprocess
import time
from contextlib import contextmanager

VARIABLE = "POCKETBUG_FIREFOX"
HOW_TO_GET_IT = f"Firefox was not found: put it on PATH, or name it in {VARIABLE}"
PATIENCE_S = 90
_PREFERENCES = {
    "marionette.port": 0,  # Any that is free. It is written to the profile.
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtab.preload": False,
    "layout.frame_rate": 20,  # With no GPU, pixels take the time.
    # Firefox is to ask no server for anything.
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}
# Marionette hears no console, so the page's own is wrapped.
_LISTEN = "<script>printed = []; errors = []; console.log = (line) => printed.push(line);"
_LISTEN += "onerror = onunhandledrejection = (e) => errors.push(String(e.reason ?? e))</script>"


def find():
    names = [os.environ[VARIABLE]] if os.environ.get(VARIABLE) else ("firefox-esr", "firefox")
    return next(filter(None, map(shutil.which, names)), None)


def _until(condition, explain=str):
    deadline = time.monotonic() + PATIENCE_S
    while not (result := condition()):
        assert time.monotonic() < deadline, explain()
        time.sleep(0.1)
    return result


class Tab:
    def __init__(self, driver, folder):
        self.driver, self._folder = driver, folder

    def open(self, path, fragment=""):
        copy = self._folder / path.name
        copy.write_text(path.read_text("utf-8").replace("</head>", _LISTEN + "</head>", 1), "utf-8")
        self.driver.navigate("about:blank")
        self.driver.navigate(copy.as_uri() + fragment)
        return self

    def evaluate(self, expression, *values):
        """In the page's own world. The values are `arguments`, and a promise is waited for."""
        return self.driver.execute_script(f"return {expression}", values, sandbox=None)

    def until(self, expression, *values):
        explain = "[printed, errors, document.getElementById('notices').innerText]"
        return _until(lambda: self.evaluate(expression, *values), lambda: self.evaluate(explain))

    def hears(self, *lines):
        for line in lines:
            self.until("printed.splice(0, printed.indexOf(arguments[0]) + 1).length", line)
        return self

    def press(self, *keys):
        presses = self.driver.actions.sequence("key", "keyboard")
        for key in keys:
            presses.key_down(key).key_up(key)
        presses.perform()

    def click(self, selector):
        self.driver.find_element("css selector", selector).click()


@contextmanager
def launched(folder):
    from marionette_driver.marionette import Marionette

    profile = folder / "profile"
    profile.mkdir()
    lines = [f'user_pref("{key}", {json.dumps(value)});\n' for key, value in _PREFERENCES.items()]
    (profile / "user.js").write_text("".join(lines))
    command = [find(), "--headless", "--marionette", "--no-remote", "--profile", profile]
    size = {"MOZ_HEADLESS_WIDTH": "720", "MOZ_HEADLESS_HEIGHT": "480"}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=os.environ | size, **quiet) as process:
        try:
            note = profile / "MarionetteActivePort"
            port = _until(lambda: note.exists() and note.read_text().strip())
            driver = Marionette("127.0.0.1", int(port))
            driver.start_session({"timeouts": {"script": PATIENCE_S * 1000}})
            yield Tab(driver, folder)
            driver.delete_session()
        finally:
            process.terminate()
