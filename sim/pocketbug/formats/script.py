"""Scripts: presses and waits as text. docs/making/simulator.md describes them."""

import base64
import json
import re
from dataclasses import dataclass, field
from pathlib import Path

from pocketbug.boards import BOARDS, BUTTONS
from pocketbug.errors import in_file
from pocketbug.formats.script_lines import MAX_KB, Lines, ScriptError
from pocketbug.formats.text_files import decode, read_limited


@dataclass(frozen=True)
class Command:
    line: int
    verb: str  # The VirtualBoard method of that name does it.
    values: tuple[int | str, ...]


@dataclass
class Script:
    name: str = "script"
    settings: dict[str, str] = field(default_factory=dict)
    commands: list[Command] = field(default_factory=list)
    setting_lines: dict[str, int] = field(default_factory=dict)

    @property
    def duration(self) -> int:
        return sum(int(command.values[0]) for command in self.commands if command.verb == "wait")

    @property
    def needs_pen(self) -> bool:
        return any(command.verb in ("pen", "drag") for command in self.commands)

    @property
    def memory(self) -> bytes:
        return base64.b64decode(self.settings.get("memory", ""))


def read(path: Path) -> Script:
    return parse(decode(read_limited(path, MAX_KB), path), str(path))


def parse(text: str, name: str = "script") -> Script:
    try:
        lines = Lines(text, list(BOARDS), BUTTONS)
    except ScriptError as error:
        raise in_file(name, *error.args) from None
    commands = [Command(*command) for command in lines.commands]
    return Script(name, lines.settings, commands, lines.setting_lines)


def setting_line(key: str, value: object) -> str:
    plain = re.fullmatch(r"[\w.-]+( [\w.-]+)*", str(value))
    return f"{key} {value if plain else json.dumps(str(value), ensure_ascii=False)}"
