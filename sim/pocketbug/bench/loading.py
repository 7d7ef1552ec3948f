"""What a board loads from the linked drive, where the desktop engine has loaded the source."""

from pathlib import Path

from pocketbug.bench.frames import Frame
from pocketbug.drive.build import layout
from pocketbug.drive.link import bytecode


def add_loading(frames: list[Frame], drive: Path) -> None:
    """Several modules may have become one file, and a module may have copies in several files."""
    files = bytecode.compiled(layout.read_folder(drive), strict=False)
    merged = bytecode.link_map(files[bytecode.ARCHIVE])["files"]
    holders: dict[str, list[str]] = {}
    for file, entry in merged.items():
        for source in entry["sources"]:
            holders.setdefault(source, []).append(file)
    first_of: dict[str, str] = {}
    for frame in frames:
        brought: set[str] = set()  # By the files that this frame has loaded so far.
        for source, modules in frame.loaded:
            if source in brought:
                continue
            choices = holders.get(source) or [bytecode.compiled_name(source)]
            file = min(choices, key=lambda each: len(files.get(each, b"")))
            if source in files:
                frame.source_bytes += len(files[source])
            elif file in files and first_of.setdefault(file, source) == source:
                frame.bytecode_bytes += len(files[file])
                brought.update(merged[file]["sources"] if file in merged else ())
            else:
                continue
            frame.imports += 1
            frame.collections.append(modules)  # CircuitPython collects at the end of an import.
