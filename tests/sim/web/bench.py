"""Measures the page against its budgets: `make web-bench`. docs/making/web.md has the method."""

import argparse
import statistics
import sys
import tempfile
import threading
from pathlib import Path

import psutil

from pocketbug import firmware
from pocketbug.bench import scripts
from pocketbug.drive.build.contents import build
from pocketbug.web import page
from tests.sim.web import chromium

SLOWDOWN = 4
FRAME_MS = 1000 / 60
MINUTES = 30
LIVE_S = 3
_FIRST_PICTURE = """
    const put = CanvasRenderingContext2D.prototype.putImageData;
    CanvasRenderingContext2D.prototype.putImageData = function (...values) {
        window.firstPicture ??= performance.now();
        put.apply(this, values);
    };
"""
_COUNT_FRAMES = """
    window.asked = window.shown = 0;
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        asked += message[1].frames ?? 0;
        shown += 1;
        post.call(this, message);
    };
"""
# Chromium's throttle leaves a worker alone. This adds to its script what the throttle would do.
_SLOW_WORKER = """
    Blob = class extends Blob {
        constructor(parts, options) {
            super([...parts, `
                const [answer, post] = [onmessage, postMessage];
                let began;
                onmessage = (event) => { began = performance.now(); answer(event); };
                postMessage = (message) => {
                    const end = began + SLOWDOWN * (performance.now() - began);
                    while ("value" in message && performance.now() < end);
                    post(message);
                };`], options);
        }
    };
""".replace("SLOWDOWN", str(SLOWDOWN))


class Bench:
    def __init__(self, browser, folder):
        self._browser, self._folder = browser, folder
        self._devtools = browser.new_browser_cdp_session()
        self.misses = 0

    def report(self, what, figure, budget, is_within):
        self.misses += not is_within
        print(f"{what:34} {figure:62} {budget:14} {'ok' if is_within else 'OVER'}", flush=True)

    def open(self, game="", before=""):
        path = self._folder / f"page-{game}.html"
        if not path.exists():
            path.write_bytes(page.build(build(), page.Opening(game=game)))
        tab = self._browser.new_page(**chromium.DESKTOP)
        tab.add_init_script(_FIRST_PICTURE + before)
        tab.goto(path.as_uri())
        tab.wait_for_function("window.firstPicture")
        return tab

    def renderers(self):
        processes = self._devtools.send("SystemInfo.getProcessInfo")["processInfo"]
        return [each for each in processes if each["type"] == "renderer"]

    def cpu_ms(self):
        """Of the pages' processes: all their threads, the compiler's and the collector's too."""
        return 1000 * sum(each["cpuTime"] for each in self.renderers())

    def first_picture(self):
        times = []
        for _ in range(3):
            with self.open() as tab:
                cpu_ms = 1000 * max(each["cpuTime"] for each in self.renderers())
                times.append((tab.evaluate("firstPicture"), cpu_ms))
        ms, cpu_ms = map(statistics.median, zip(*times, strict=True))
        size = (self._folder / "page-.html").stat().st_size
        self.report("size", f"{size // 1000} KB", "1500 KB", size <= page.MAX_BYTES)
        self.report(
            "first picture",
            f"{ms:.0f} ms by the clock; {cpu_ms:.0f} ms of CPU",
            "1000 ms",
            ms <= 1000,
        )

    def frames(self, game):
        """Every frame of its recordings, with the changes of screen and, in the mean, the start."""
        frames = []
        with self.open() as tab:
            tab.evaluate("pocketbug.run('')")  # It switches the player's board off.
            before = self.cpu_ms()
            for source in scripts.recordings(game):
                path = Path(source.name)
                text = path.read_text("utf-8") if path.parent == scripts.RECORDINGS else ""
                frames += _measure(tab, text or f"game {game}\nwait 10000")["frames"]
            mean = SLOWDOWN * (self.cpu_ms() - before) / len(frames)
        slow = SLOWDOWN * statistics.quantiles(frames, n=100)[98]
        worst = SLOWDOWN * max(frames)
        figure = f"{mean:.1f} ms of CPU; by the clock, 99% in {slow:.1f} ms, all in {worst:.0f}"
        self.report(
            f"{game}, x{SLOWDOWN}", figure, f"{FRAME_MS:.1f} ms", max(mean, slow) <= FRAME_MS
        )

    def live(self, game):
        with self.open(game, _COUNT_FRAMES + _SLOW_WORKER) as tab:
            devtools = tab.context.new_cdp_session(tab)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            tab.keyboard.press("x")
            tab.wait_for_timeout(500)
            count = "[asked, shown, performance.now()]"
            *first, start = tab.evaluate(count)
            tab.wait_for_timeout(1000 * LIVE_S)
            *last, end = tab.evaluate(count)
        rate, shown = (1000 * (b - a) / (end - start) for a, b in zip(first, last, strict=True))
        figure = f"{rate:.1f} frames a second, of which {shown:.1f} were shown"
        self.report(f"{game}, live at x{SLOWDOWN}", figure, "60", min(rate, shown) >= 59)

    def memory(self):
        """Left alone, the launcher plays each game's demo in turn. A tap keeps it awake."""
        resident, done = [], threading.Event()

        def sample(process):
            while not done.wait(0.5):
                resident.append(process.memory_info().rss / 1e6)

        with self.open() as tab:
            busiest = max(self.renderers(), key=lambda each: each["cpuTime"])
            threading.Thread(
                target=sample, args=[psutil.Process(busiest["id"])], daemon=True
            ).start()
            sizes = _measure(tab, "wait 60000\ntap B\n" * MINUTES)["memory"]
            done.set()
        quarter = len(resident) // 4
        early, late = max(resident[:quarter]), max(resident[-quarter:])
        figure = f"peaks of {early:.0f} MB in the first quarter, and {late:.0f} MB in the last"
        self.report("the tab's memory", figure, "within 10%", late <= 1.1 * early)
        figure = f"{sizes[1] / 1e6:.1f} MB after a minute, and {sizes[-1] / 1e6:.1f} MB at the end"
        self.report(
            f"the VM's memory, {len(sizes) - 1} minutes", figure, "level", sizes[-1] <= sizes[1]
        )


def _measure(tab, text):
    return tab.evaluate("text => pocketbug.measure(text)", text)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parts = ("start", "frames", "live", "memory")
    parser.add_argument("--only", choices=parts, action="append", help="may be repeated")
    wanted = parser.parse_args().only or parts
    if not chromium.find():
        sys.exit(chromium.HOW_TO_GET_IT)
    with tempfile.TemporaryDirectory() as folder, chromium.launched() as browser:
        bench = Bench(browser, Path(folder))
        if "start" in wanted:
            bench.first_picture()
        for part in ("frames", "live"):
            for game in firmware.game_ids() if part in wanted else ():
                getattr(bench, part)(game)
        if "memory" in wanted:
            bench.memory()
    return 1 if bench.misses else 0


if __name__ == "__main__":
    sys.exit(main())
