"""Turns a script into a board's settings and actions, for `window.pocketbug.run`."""

import json
from binascii import a2b_base64, b2a_base64

from pocketbug.formats import choices
from pocketbug.formats.given_values import with_values
from pocketbug.formats.script_lines import MAX_KB, Lines, ScriptError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def prepare(
    text: str, boards: "list[Any]", buttons: list[str], games: "dict[str, Any]"
) -> dict[str, object]:
    """`boards` has each one's name and facts. A bad script gives only its `fault`."""
    if len(text) > MAX_KB * 1024:
        return {"fault": f"script: it is over {MAX_KB // 1024} MB"}
    try:
        script = Lines(text, [name for name, _ in boards], tuple(buttons))
        board = script.settings.get("board", "palm")
        _check_pen(script, dict(boards)[board])
        settings = _settings(script, games)
        return {
            "board": board,
            "settings": settings,
            "memory": _memory(script, str(settings.get("POCKETBUG_GAME", ""))),
            "actions": [_action(*command) for command in script.commands],
        }
    except ScriptError as error:
        return {"fault": f"script:{error.args[0]}: {error.args[1]}"}


def _action(line: int, verb: str, values: "tuple[Any, ...]") -> "tuple[Any, ...]":
    if verb in ("set", "call"):
        return "reach", line, json.dumps([verb, values[0], values[1:]])
    return (verb,) + values


def _memory(script: Lines, game: str) -> str:
    """The saves that the script begins with, in base 64."""
    memory = script.settings.get("memory", "")
    if "values" not in script.settings:
        return memory
    try:
        if not game:
            raise ValueError("a value needs a game")
        image = with_values(a2b_base64(memory), game, json.loads(script.settings["values"]))
    except ValueError as error:
        raise ScriptError(script.setting_lines["values"], str(error))  # noqa: B904
    return b2a_base64(image).decode().strip()


def _settings(script: Lines, games: "dict[str, Any]") -> dict[str, object]:
    """The keys of settings.toml."""
    given, lines = script.settings, script.setting_lines
    for key in ("levels", "drive"):
        if key in given:
            raise ScriptError(lines[key], f"{key} names a folder, and a page has none")
    found: dict[str, object] = {"POCKETBUG_SEED": int(given.get("seed", 0)) % (1 << 30)}
    if "game" not in given:
        for key in ("mode", "level"):
            if key in given:
                raise ScriptError(lines[key], f"a {key} needs a game")
        return found
    game = found["POCKETBUG_GAME"] = _game_named(given["game"], list(games))
    if not game:
        raise ScriptError(lines["game"], "the games in this page are " + ", ".join(sorted(games)))
    if "mode" in given:
        modes = games[game]["modes"]
        found["POCKETBUG_MODE"] = choices.mode_named(given["mode"], modes)
        if not found["POCKETBUG_MODE"]:
            raise ScriptError(lines["mode"], f"{game}'s modes are " + ", ".join(modes))
    if "level" in given:
        found["POCKETBUG_LEVEL"] = choices.level_named(given["level"], games[game]["levels"])
        if not found["POCKETBUG_LEVEL"]:
            raise ScriptError(lines["level"], f"{game} has no such level")
    return found


def _game_named(path: str, games: list[str]) -> str:
    """A recording of one's own game names its folder or its zip."""
    name = path.replace("\\", "/").rstrip("/").split("/")[-1].lower()
    found = [game for game in games if name in (game.lower(), game.lower() + ".zip")]
    return found[0] if found else ""


def _check_pen(script: Lines, board: "Any") -> None:
    width, height = board["config"]["width"], board["config"]["height"]
    for line, verb, values in script.commands:
        if verb in ("pen", "drag"):
            if not board["hasPen"]:
                raise ScriptError(line, "this board has no pen; palm has one")
            if values[0] >= width or values[1] >= height:
                raise ScriptError(line, f"the pen is off the {width}x{height} screen")
