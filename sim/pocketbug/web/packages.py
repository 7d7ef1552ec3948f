"""The npm packages that a page is built with. package-lock.json pins each by its checksum."""

import hashlib
import json
import os
import shutil
import subprocess
import sysconfig
import tempfile
from pathlib import Path

import platformdirs

from pocketbug import firmware
from pocketbug.errors import UserError

_MANIFESTS = ("package.json", "package-lock.json")
_INSTALL = "ci --omit=dev --ignore-scripts --no-audit --no-fund --fetch-retries=0".split()
_PATIENCE_S = 300
_NEED = "the page needs esbuild and MicroPython's WebAssembly build, which npm fetches once"


def cache_folder() -> Path:
    """It has another name whenever a package changes, so it cannot go stale."""
    locked = json.loads((firmware.ROOT / "package-lock.json").read_bytes())["packages"]
    pins = [each["integrity"] for name, each in locked.items() if name and not each.get("dev")]
    digest = hashlib.sha256(" ".join(pins).encode()).hexdigest()[:16]
    return platformdirs.user_cache_path("pocketbug") / f"npm-{digest}"


def find_npm() -> str | None:
    """The one on PATH, or else the one that the extra `node` puts beside this Python."""
    return shutil.which("npm") or shutil.which("npm", path=sysconfig.get_path("scripts"))


def installed() -> Path:
    """The node_modules folder."""
    folder = cache_folder()
    if not _esbuild_in(folder):
        _install(folder)
    return folder / "node_modules"


def esbuild() -> Path:
    """The program for this computer, which needs no Node."""
    return _esbuild_in(installed().parent)[0]


def _esbuild_in(folder: Path) -> list[Path]:
    patterns = ("node_modules/@esbuild/*/bin/esbuild", "node_modules/@esbuild/*/esbuild.exe")
    return [path for pattern in patterns for path in folder.glob(pattern)]


def _install(folder: Path) -> None:
    """Install beside the folder and then move, so that an interruption leaves nothing half done."""
    npm = find_npm()
    if not npm:
        raise UserError(f"{_NEED}; install Node.js, or Pocketbug's extra `node`, and try again")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        fresh = Path(scratch, "packages")
        fresh.mkdir()
        for name in _MANIFESTS:
            shutil.copy(firmware.ROOT / name, fresh)
        complaint = _run_npm(npm, fresh)
        if complaint or not _esbuild_in(fresh):
            cause = complaint or "esbuild did not arrive"
            raise UserError(f"{_NEED}; npm could not get them ({cause}), so check the network")
        if not _esbuild_in(folder):  # Another build may have been quicker.
            shutil.rmtree(folder, ignore_errors=True)
            os.replace(fresh, folder)


def _run_npm(npm: str, folder: Path) -> str:
    """The first line of its complaint, if it fails."""
    try:
        done = subprocess.run(
            [npm, *_INSTALL], cwd=folder, capture_output=True, timeout=_PATIENCE_S
        )
    except subprocess.TimeoutExpired:
        return f"no answer in {_PATIENCE_S} seconds"
    said = done.stderr.decode(errors="replace").strip().partition("\n")[0].strip()
    return (said or f"exit status {done.returncode}") if done.returncode else ""
