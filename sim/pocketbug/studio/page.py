"""Puts the studio into one HTML file."""

import html
import json
import re
from importlib import metadata
from pathlib import Path

from pocketbug.drive.build.contents import build as build_drive
from pocketbug.errors import UserError
from pocketbug.formats import outputs
from pocketbug.studio import assets
from pocketbug.web import bundle, packages, payload

MAX_BYTES = 3_000_000
_HERE = Path(__file__).parent
_WEB = _HERE.parent / "web"
_OPENING = b"<!doctype html>\n<!-- Written by pocketbug studio. -->"
KIND = outputs.Kind("a studio that Pocketbug wrote", outputs.starts_with(_OPENING))
# Nothing may come from the network or go to it. The sandbox and its workers inherit this.
_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:;"
    " style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'"
)
_NOT_IN_THE_PAGE = ("@esbuild/", "esbuild", "@micropython/")  # The last is among the console's.


def build() -> bytes:
    drive = build_drive()
    console = (_WEB / "index.html").read_text("utf-8")
    licences = html.escape(payload.licences(drive))
    shared = {"policy": _POLICY, "icon": _part(r'<link rel="icon".*?>', console)}
    handheld = {
        "style": _text(_WEB / "handheld.css") + _text(_HERE / "styles" / "sandbox.css"),
        "handheld": _part(r'<main id="handheld">.*?</main>', console),
    }
    pages = {
        "sandbox": _filled("sandbox.html", "sandbox/main.js", shared | handheld),
        "play": _filled("play.html", "play.js", shared | {"licences": licences}),
    }
    styles = ("base", "layout", "editors", "dialogs")
    parts = {
        "style": "".join(_text(_HERE / "styles" / f"{name}.css") for name in styles),
        "licences": licences + html.escape(_libraries_licences()),
        "payload": payload.encode(drive, {"opening": {"board": "pybadge", "game": ""}}),
        "assets": assets.encode(drive, pages),
    }
    page = _filled("studio.html", "main.js", shared | parts).encode()
    if len(page) > MAX_BYTES:
        limit = f"the limit is {MAX_BYTES / 1e6} MB"
        raise UserError(f"the studio would have {len(page) / 1e6:.2f} MB, and {limit}")
    return page


def _filled(name: str, script: str, parts: dict[str, str]) -> str:
    """A blank that has no part is left for the page to fill."""
    parts = parts | {"script": bundle.script(_HERE / "js" / script)}
    return re.sub(
        r"\{\{(\w+)\}\}", lambda blank: parts.get(blank[1], blank[0]), _text(_HERE / name)
    )


def _part(pattern: str, page: str) -> str:
    found = re.search(pattern, page, re.DOTALL)
    assert found, pattern
    return found[0]


def _text(path: Path) -> str:
    return path.read_text("utf-8")


def _libraries_licences() -> str:
    """Libraries with the same text share it."""
    folder, users = packages.installed().parent, dict[str, list[str]]()
    for path in json.loads((folder / "package-lock.json").read_bytes())["packages"]:
        name = path.rpartition("node_modules/")[2]
        if path and (folder / path).is_dir() and not name.startswith(_NOT_IN_THE_PAGE):
            text = _text(next((folder / path).glob("LICEN[CS]E*"))).strip()
            users.setdefault(text, []).append(name)
    users[metadata.distribution("pytiled-parser").read_text("LICENSE") or ""] = ["pytiled-parser"]
    return "".join(f"\n\n\n{', '.join(names)}\n\n{text}" for text, names in users.items())
