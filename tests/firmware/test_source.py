"""Rules about the firmware's source that no run would show."""

import ast
import re

from pocketbug import firmware

SOURCES = sorted(firmware.FIRMWARE.rglob("*.py"))


def imports(path):
    for node in ast.parse(path.read_text("utf-8")).body:
        if isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_the_rules_of_each_game_are_plain_python():
    for game in ("bugs", "ox", "snake", "starfall"):
        assert set(imports(firmware.FIRMWARE / "games" / game / "rules.py")) <= {"__future__"}, game


def test_no_f_string_is_next_to_another_literal():
    """CircuitPython 9 refuses that, and MicroPython lets it through."""
    joined = re.compile(r'f"[^"\n]*"\s+f?"|"\s+f"')
    assert joined.search('(f"{a}"\n f"{b}")')
    assert [
        path for path in SOURCES if joined.search(re.sub(r'"""', "", path.read_text("utf-8")))
    ] == []
