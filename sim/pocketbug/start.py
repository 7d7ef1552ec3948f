"""What to play, and the drive that starts straight into it."""

import argparse
import json
from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from pathlib import Path

import tomlkit

from console.cartridge import about_file
from console.level import LevelError
from console.levels.reader import MAX_BYTES
from pocketbug import firmware
from pocketbug.drive.build import dragging, layout, packs, programs
from pocketbug.errors import UsageError, UserError, in_file
from pocketbug.formats import about, choices, level_files
from pocketbug.formats.given_values import with_values
from pocketbug.formats.settings import SETTINGS, read_settings
from pocketbug.formats.text_files import read_limited

Files = dict[str, bytes]

_MAX_DRIVE_BYTES = 32 << 20


class BadChoice(UsageError):
    """An option that names nothing. A script's setting may be to blame, and not the command."""

    def __init__(self, option: str, cause: str) -> None:
        super().__init__(cause)
        self.option = option


@dataclass(frozen=True)
class Start:
    """The options that `play` and `run` share."""

    game: str | Path | None = None
    board: str = "palm"
    mode: str | None = None
    level: str | Path | None = None
    seed: int = 0
    levels: Path | None = None
    drive: Path | None = None
    saves: Path | None = None
    # Saved values for the game to begin with.
    values: dict[str, object] = field(default_factory=dict, hash=False)

    @property
    def own_game(self) -> Path | None:
        """The folder of a game of the user's, if that is what is to be played."""
        if self.game is None or self.game in firmware.game_ids():
            return None
        if self.drive and (self.drive / "games" / self.game).is_dir() and "/" not in str(self.game):
            return None
        if packs.is_pack(Path(self.game)):
            return packs.game_folder(Path(self.game))
        if not Path(self.game).is_dir():
            names = ", ".join(firmware.game_ids())
            raise BadChoice("game", f"{self.game} is neither a game ({names}) nor a game's folder")
        return Path(self.game)

    @property
    def inputs(self) -> list[Path]:
        """The files and folders that it names."""
        named = (self.game, self.level, self.levels, self.drive, self.saves)
        return [Path(name) for name in named if name]


def game_named(name: str) -> str:
    """A built-in game's id in any letter case. Anything else is a folder, and stays as it is."""
    return name.lower() if name.lower() in firmware.game_ids() else name


def from_settings(settings: dict[str, str]) -> Start:
    """What the first lines of a script ask for."""
    game = settings.get("game")
    start = Start(game and game_named(game), settings.get("board", "palm"), settings.get("mode"))
    levels, drive_folder = (
        Path(settings[k]) if k in settings else None for k in ("levels", "drive")
    )
    seed = int(settings.get("seed", 0))
    start = replace(start, values=json.loads(settings.get("values", "{}")))
    return replace(start, level=settings.get("level"), seed=seed, levels=levels, drive=drive_folder)


def from_options(options: argparse.Namespace, settings: dict[str, str]) -> Start:
    """The command line's options win over a script's settings."""
    given = {each.name: getattr(options, each.name) for each in fields(Start)}
    given["game"] = options.game and game_named(options.game)
    start = from_settings(settings)
    given["values"] = start.values | dict(options.values)
    return replace(start, **{k: v for k, v in given.items() if v is not None})


def lay_out(
    start: Start, folder: Path, adapt: Callable[[Files], Files] | None = None
) -> dict[str, object]:
    """Write the drive into an empty folder, as `adapt` makes it, and return its settings."""
    own = start.own_game
    files = _read_drive(start.drive) if start.drive else layout.files()
    files |= layout.game_files(own) if own else {}
    files |= _extra_levels(start.levels) if start.levels else {}
    layout.write(adapt(files) if adapt else files, folder)

    game = layout.game_id(own) if own else str(start.game or "") or None
    keys: dict[str, object] = {"POCKETBUG_SEED": start.seed % (1 << 30)}
    if start.level:
        keys["POCKETBUG_LEVEL"], game = _place_level(Path(start.level), game, files, folder)
    if game:
        if not (folder / "games" / game / "about.txt").is_file():
            raise UserError(f"{own or start.drive}: the game {game} has no about.txt")
        keys["POCKETBUG_GAME"] = game
        if start.drive and not own:
            about.warn_about(start.drive / "games" / game / "about.txt")
    if start.mode:
        modes = about_file.read(str(folder / "games" / game / "about.txt")).modes() if game else []
        if not (mode := choices.mode_named(start.mode, modes)):
            cause = f"{game}'s modes are {', '.join(modes)}" if game else "a mode needs a game"
            raise BadChoice("mode", cause)
        keys["POCKETBUG_MODE"] = mode

    shown = start.drive / SETTINGS if start.drive else SETTINGS
    settings = read_settings(files.get(SETTINGS, b""), shown)
    settings.update(keys)
    (folder / SETTINGS).write_text(tomlkit.dumps(settings), encoding="utf-8")
    return {key: value for key, value in settings.unwrap().items() if isinstance(value, int | str)}


def with_given_values(start: Start, settings: dict[str, object], memory: bytes) -> bytes:
    """A whole nvm, now with the saved values that the game is to begin with."""
    try:
        if "POCKETBUG_GAME" not in settings:
            raise ValueError("saved values need a game")
        data = with_values(memory, str(settings["POCKETBUG_GAME"]), start.values or {})
        if len(data) > len(memory):
            raise ValueError("the saves have no room for the values")
    except ValueError as error:
        raise BadChoice("values", str(error)) from None
    return data.ljust(len(memory), b"\xff")


def _read_drive(folder: Path) -> dict[str, bytes]:
    names = {path.name.lower() for path in folder.iterdir()}
    if names.isdisjoint(programs.MAIN_FILES):
        raise in_file(folder, 0, "there is no code.py or main.py to run")
    size = 0
    for path in layout.walk(folder):
        size += path.stat().st_size
        if size > _MAX_DRIVE_BYTES:
            raise in_file(folder, 0, "it holds over 32 MB, which is more than a board's drive")
    litter = {
        path.relative_to(folder).as_posix(): b"\0"
        for pattern in ("games/.*", "levels/*/.*")
        for path in folder.glob(pattern)
    }
    return dragging.with_our_source(layout.read_folder(folder)) | litter


def _extra_levels(folder: Path) -> dict[str, bytes]:
    """A file that does not say which game it is for goes to all, which show what is wrong."""
    found = {}
    for path in layout.walk(folder):
        if path.suffix.lower() == ".txt":
            with path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
            try:
                game = level_files.game_of(data)[0]
            except LevelError:
                game = ""
            for target in [game] if layout.GAME_NAME.fullmatch(game) else level_files.formats():
                found[f"levels/{target}/{path.name}"] = data
    return found


def _place_level(
    path: Path, game: str | None, files: Files, folder: Path
) -> tuple[str, str | None]:
    """The level's name for the firmware, and the game that it is for."""
    if game and str(path) == path.name and not path.is_file():
        names = sorted(file.name for file in (folder / "levels" / game).glob("[!.]*"))
        if name := choices.level_named(path.name, names):
            return name, game
        if names:
            raise in_file(path, 0, f"there is no such file, and {game} has no such level")
    if game is None or game in firmware.game_ids():
        level = level_files.read(path)
        if game not in (None, level.format.game):
            raise in_file(path, level.key_lines["game"], f"the level is not for {game}")
        game = level.format.game
    elif f"games/{game}/levels.py" not in files:
        raise BadChoice("level", f"{game} has no levels: its folder has no levels.py")
    layout.write({"start/" + path.name: read_limited(path, MAX_BYTES // 1024)}, folder)
    return "/start/" + path.name, game
