"""Larger versions of the two games in fixtures/games, which were written from the manual alone."""

import ast
import itertools
import re
import shutil
from pathlib import Path

GAMES = Path(__file__).parents[1] / "fixtures" / "games"


def quest(folder, lines):
    """The adventure with so many more lines: its own methods again, with new names and texts."""
    folder = Path(shutil.copytree(GAMES / "quest", folder / "quest"))
    source = "".join((folder / name).read_text("utf-8") for name in ("game.py", "ui.py"))
    own = set(re.findall(r"def ([a-z]\w*)", source))
    for targets in re.findall(r"^ *(self\..*) = ", source, re.MULTILINE):
        own.update(re.findall(r"self\.(\w+)", targets))
    classes = [node for node in ast.parse(source).body if isinstance(node, ast.ClassDef)]
    methods = [node for each in classes for node in each.body if isinstance(node, ast.FunctionDef)]
    added = "from .ui import BLIP, wrap\n"
    for number, method in enumerate(itertools.cycle(methods)):
        if added.count("\n") >= lines:
            break
        copy, index = divmod(number, len(methods))
        text = "\n".join(source.split("\n")[method.lineno - 1 : method.end_lineno])
        text = re.sub(rf"(?:(?<=\.)|(?<=def ))({'|'.join(own)})\b", rf"\g<1>{copy}", text)
        text = text.replace("__init__", f"make{number}")
        text = re.sub(r'"([A-Z][^"\n]*)"', rf'"\g<1>{copy}"', text)
        added += f"\nclass Part{number}:\n" * (index % 12 == 0) + text + "\n\n"
    with (folder / "game.py").open("a", encoding="utf-8") as file:
        file.write("\n" + added)
    return folder


def swarm(folder):
    """The shooter with pools of twice the size: 97 sprites."""
    folder = Path(shutil.copytree(GAMES / "swarm", folder / "swarm"))
    source = (folder / "game.py").read_text("utf-8")
    larger = source.replace("10, 16, 6, 8, 3, 5", "20, 32, 12, 16, 6, 10")
    assert larger != source
    (folder / "game.py").write_text(larger, "utf-8")
    return folder
