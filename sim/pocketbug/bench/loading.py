"""What a board loads from the linked drive, where the desktop engine has loaded the source."""

from pathlib import Path

from pocketbug.bench.frames import Frame
from pocketbug.drive.build import layout
from pocketbug.drive.link import bytecode


def add_loading(frames: list[Frame], drive: Path) -> None:
    """Several modules may have become one file, which is loaded once for all of them."""
    files = bytecode.compiled(layout.read_folder(drive), strict=False)
    merged = bytecode.link_map(files[bytecode.ARCHIVE])["files"]
    file_of = {source: file for file, entry in merged.items() for source in entry["sources"]}
    first_of: dict[str, str] = {}
    for frame in frames:
        for source, modules in frame.loaded:
            file = file_of.get(source) or bytecode.compiled_name(source)
            if source in files:
                frame.source_bytes += len(files[source])
            elif file in files and first_of.setdefault(file, source) == source:
                frame.bytecode_bytes += len(files[file])
            else:
                continue
            frame.imports += 1
            frame.collections.append(modules)  # CircuitPython collects at the end of an import.
