"""Puts the payload and the handheld into one HTML file."""

import hashlib
import html
import platform
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pocketbug.drive.link import bytecode
from pocketbug.errors import UserError
from pocketbug.formats import outputs
from pocketbug.web import bundle, game_facts, payload

MAX_BYTES = 1_500_000
_HERE = Path(__file__).parent
_OPENING = b"<!doctype html>\n<!-- Written by pocketbug web. -->"
KIND = outputs.Kind("a page that Pocketbug wrote", outputs.starts_with(_OPENING))


@dataclass(frozen=True)
class Opening:
    """What a visitor sees first."""

    board: str = "palm"
    game: str = ""  # The launcher, if empty.


def origin_of(game: Path) -> str:
    """Tells this folder or zip from any other of its name, and does not show where it is."""
    return hashlib.sha256(repr((platform.node(), str(game.resolve()))).encode()).hexdigest()[:16]


def build(drive: dict[str, bytes], opening: Opening, origins: Mapping[str, str] = {}) -> bytes:
    """Each game that has an entry in `origins` gets saves of its own: see js/saves/rooms.js."""
    facts: dict[str, object] = {"opening": vars(opening), "origins": dict(origins)}
    title = game_facts.games(drive)[opening.game]["title"] if opening.game else "Pocketbug"
    parts = {
        "title": html.escape(str(title)),
        "style": _text("handheld.css") + _text("menu.css"),
        "licences": html.escape(payload.licences(drive)),
        "payload": payload.encode(drive, facts),
        "script": bundle.script(bundle.FOLDER / "main.js"),
    }
    page = re.sub(r"\{\{(\w+)\}\}", lambda found: parts[found[1]], _text("index.html")).encode()
    if len(page) > MAX_BYTES:
        size, largest = max((len(drive[name]), name) for name in drive if name != bytecode.ARCHIVE)
        raise UserError(
            f"the page would have {len(page) / 1e6:.2f} MB, and the limit is {MAX_BYTES / 1e6} MB;"
            f" its largest file is {largest} ({size // 1000} KB)"
        )
    return page


def _text(name: str) -> str:
    return (_HERE / name).read_text("utf-8")
