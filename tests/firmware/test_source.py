"""Rules about the firmware's source that no run would show."""

import ast
import re

from pocketbug import firmware
from pocketbug.formats.about import required

SOURCES = sorted(firmware.FIRMWARE.rglob("*.py"))


def imports(path):
    for node in ast.parse(path.read_text("utf-8")).body:
        if isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_games_use_only_the_public_api_and_rules_not_even_that():
    for path in firmware.FIRMWARE.glob("games/*/*.py"):
        allowed = {"__future__", "binascii", "collections", "micropython"}
        allowed |= {"console.api", "console.level"}
        if path.parent.name == "nametag":  # An app, which shows libraries' drawings.
            allowed |= {"displayio", "bitmaptools", "os"}
            allowed |= {library for library, _ in required(path.parent / "about.txt")}
        found = {name if "console" in name else name.split(".")[0] for name in imports(path)}
        assert found <= ({"__future__"} if path.name == "rules.py" else allowed), path


def test_no_f_string_is_next_to_another_literal():
    """CircuitPython 9 refuses that, and MicroPython lets it through."""
    joined = re.compile(r'f"[^"\n]*"\s+f?"|"\s+f"')
    assert joined.search('(f"{a}"\n f"{b}")')
    assert [
        path for path in SOURCES if joined.search(re.sub(r'"""', "", path.read_text("utf-8")))
    ] == []
