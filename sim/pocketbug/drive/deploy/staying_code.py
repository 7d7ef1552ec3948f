"""The code that a deploy does not build anew, such as a game whose folder is gone."""

from contextlib import suppress
from pathlib import Path

from pocketbug.drive.deploy.ledger import Ledger
from pocketbug.drive.link import bytecode, inputs, stars
from pocketbug.drive.link.bytecode import ARCHIVE
from pocketbug.errors import UserError


def _staying_source(drive: Path, wanted: dict[str, bytes], stale: list[str]) -> dict[str, bytes]:
    """The source of the bytecode that stays as it is, such as an earlier deploy's game."""
    sources: dict[str, bytes] = {}
    for path in [drive / ARCHIVE, *drive.glob(f"games/*/{ARCHIVE}")]:
        with suppress(OSError, UserError):
            sources |= bytecode.archived(path.read_bytes())
    sources = {name: data for name, data in sources.items() if not inputs.is_linked(name)}
    modules = {path.relative_to(drive).as_posix() for path in drive.glob("[gl]*/**/*.mpy")}
    modules -= {*map(bytecode.compiled_name, wanted), *wanted, *stale}
    return {name: data for name, data in sources.items() if bytecode.compiled_name(name) in modules}


def carry_over(
    drive: Path, ledger: Ledger, wanted: dict[str, bytes], stale: list[str], source: bool
) -> list[str]:
    """Add that code's source to `wanted`. Return the files that may go once it is written."""
    staying = _staying_source(drive, wanted, stale)
    for name, renewed in stars.renewed(staying).items():
        if ledger.owns(compiled := bytecode.compiled_name(name)):
            staying[name] = renewed
            wanted |= {} if source else {compiled: bytecode.compile_file(name, renewed)}
    if source:
        ours = [name for name in staying if ledger.owns(bytecode.compiled_name(name))]
        wanted |= {name: staying[name] for name in ours if not (drive / name).exists()}
        return [*map(bytecode.compiled_name, ours), *filter(bytecode.is_archive, ledger.files)]
    wanted |= bytecode.archives(staying | bytecode.sources_in(wanted))
    return []
