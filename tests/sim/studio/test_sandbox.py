"""A shared game is a stranger's code. This one tries the ways out, at a server of our own."""

import threading
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from tests.sim.studio.tabs import game, link

# It has all of its worker's JavaScript, so nothing rests on what Python hides.
TRIES = """(async () => {
    const tries = {
        request() { const it = new XMLHttpRequest(); it.open("GET", URL_, false); it.send(); },
        script: () => importScripts(URL_),
        module: () => import(URL_),
        fetch: () => WorkerGlobalScope.prototype.fetch.call(self, URL_, { mode: "no-cors" }),
        socket: () => new Promise((opened, failed) => Object.assign(
            new WebSocket(URL_.replace("http", "ws")), { onopen: opened, onerror: failed })),
        database: () => indexedDB.open("any"),
        cache: () => caches.keys(),
        files: () => navigator.storage.getDirectory(),
        storage: () => localStorage.length,
        page: () => parent.document,
    };
    const ways = [];
    for (const name in tries) try { await tries[name](); ways.push(name); } catch {}
    self.found = JSON.stringify({ origin, ways });
})()"""
BODY = """
def setup(self):
    import sys
    if "js" not in sys.modules:
        self.js = sys.modules["js"] = reach()
    self.js.eval(TRIES)
    self.timer = self.every(100, self.look)
def look(self):
    if found := self.js.eval("self.found ?? ''"):
        print(found)
        self.timer.stop()
"""
# The stand-ins refuse `import js`, but they leave the real import where a game can find it.
REACH = "import board\ndef reach(): return board._real_import('js')\n"


@pytest.fixture
def server(studio_file):
    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *given):
            super().__init__(*given, directory=studio_file.parent)

        def log_message(self, *_):
            asked.append(self.path)

    asked = []
    with HTTPServer(("127.0.0.1", 0), Handler) as own:
        threading.Thread(target=own.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{own.server_port}", asked
        own.shutdown()


def test_a_shared_game_reaches_no_storage_no_page_and_no_network(visit, server):
    host, asked = server
    tries = TRIES.replace("URL_", f'"{host}/leak"')
    tab = visit(f"{host}/studio.html" + link(game(BODY, f"{REACH}TRIES = {tries!r}")))
    tab.until(lambda: "origin" in tab.text("#output"))
    assert tab.text("#output") == '{"origin":"null","ways":[]}'
    assert asked == ["/studio.html"]
