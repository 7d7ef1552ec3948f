"""What each file of a game's folder becomes on the drive."""

from codecs import BOM_UTF8
from pathlib import Path

from pocketbug.drive.build import own_imports
from pocketbug.drive.build.game_folder import GameFolder
from pocketbug.errors import UserError, in_file, warn
from pocketbug.formats import art, map_file, maps, sheets
from pocketbug.formats.tiled.cuts import Cut

# The pictures that the console looks for itself, by their names less the suffix.
_CONSOLE_PICTURES = {"icon": sheets.icon, "title": sheets.title}


def convert(folder: Path, names: list[str]) -> dict[str, bytes]:
    """What is made from another file wins over a file of that name: icon.png over icon.bmp."""
    converter = _Converter(GameFolder(folder, names))
    plain: dict[str, bytes] = {}
    made: dict[str, bytes] = {}
    # Pictures come last, since a map may say how its tileset's picture is cut.
    for name in sorted(names, key=lambda name: name.lower().endswith(art.SUFFIXES)):
        for target, data in converter.convert(name).items():
            (plain if target == name else made)[target] = data
    return plain | made


def _warn(path: Path, error: UserError, consequence: str = "") -> None:
    """A bad picture that the game may never use is only a warning, so the game still loads."""
    warn(path, 0, str(error).removeprefix(f"{path}: ") + consequence)


class _Converter:
    def __init__(self, game: GameFolder) -> None:
        self._game = game
        # How each picture is cut, with the map that asks for it.
        self._cuts: dict[Path, tuple[Cut, str]] = {}

    def convert(self, name: str) -> dict[str, bytes]:
        suffix = Path(name).suffix.lower()
        if suffix == ".py":
            return self._module(name)
        if suffix in art.SUFFIXES:
            return self._bmp(name) if suffix == ".bmp" else self._other_picture(name)
        if suffix in maps.SUFFIXES and self._game.map_arguments is not None:
            return self._map(name) if self._game.may_name(name) else self._unchanged(name)
        return self._unchanged(name)

    def _unchanged(self, name: str) -> dict[str, bytes]:
        return {name: self._game.read(name)}

    def _module(self, name: str) -> dict[str, bytes]:
        """A board would take an editor's byte order mark for part of the first word."""
        source = self._game.read(name).removeprefix(BOM_UTF8)
        if not source and name == "__init__.py":
            return {}  # It is for the desktop's tools. A board needs none, and would take 20 ms.
        return {name: own_imports.made_relative(source, name, self._game)}

    def _sheet(self, path: Path) -> bytes:
        if path.resolve() in self._cuts:
            cut, source = self._cuts[path.resolve()][0], art.read(path)
            if all(cut.counts(source.picture.size)) and cut.changes(source.picture.size):
                return sheets.from_art(cut.sheet(source), path)
        return sheets.from_file(path)

    def _bmp(self, name: str) -> dict[str, bytes]:
        """A BMP that cannot be a sheet stays as it is, since the game may read it by itself."""
        game, path, stem = self._game, self._game.folder / name, name.lower()[:-4]
        if name.lower() in game.sheet_arguments:
            return {name: self._sheet(path)}
        try:
            if stem in _CONSOLE_PICTURES and not game.names_outright(name):
                return {name: _CONSOLE_PICTURES[stem](path)}
            if game.may_name(name) and not game.reads_itself(name):
                return {name: self._sheet(path)}
        except UserError as error:
            _warn(path, error)
        return self._unchanged(name)

    def _other_picture(self, name: str) -> dict[str, bytes]:
        """A picture that the game never names, such as a screenshot, stays off the drive."""
        game, path, stem = self._game, self._game.folder / name, name.lower()[:-4]
        found = {name + ".bmp": self._sheet(path)} if game.names_outright(name) else {}
        try:
            if not found and game.may_name(name):
                found[name + ".bmp"] = self._sheet(path)
            if stem in _CONSOLE_PICTURES and not game.names_outright(stem + ".bmp"):
                found[stem + ".bmp"] = _CONSOLE_PICTURES[stem](path)
        except UserError as error:
            if not found:
                _warn(path, error, "; it stays off the drive")
        return found

    def _map(self, name: str) -> dict[str, bytes]:
        """The file may be other data, so an error in it is raised only if it is loaded as a map."""
        path, is_map = self._game.folder / name, name in (self._game.map_arguments or ())
        found = {} if is_map else self._unchanged(name)
        try:
            data, sheet, cuts = maps.convert(path, self._game.folder)
        except UserError as error:
            if is_map:
                raise
            cause = str(error).removeprefix(f"{self._game.folder}/").removeprefix(str(path))
            return found | {name + ".map": map_file.refusal(cause)}
        for picture, cut in cuts.items():
            earlier, other = self._cuts.setdefault(picture, (cut, name))
            if earlier[1:] != cut[1:] or (earlier != cut and (cut.margin or cut.spacing)):
                cause = f"it cuts {picture.name} in another way than {other}; share one tileset"
                raise in_file(path, 0, cause)
        return found | {name + ".map": data} | ({name + ".bmp": sheet} if sheet else {})
