"""Reading a user's text files, which may be too large or in another encoding."""

import re
from pathlib import Path

from pocketbug.errors import in_file


def decode(data: bytes, path: Path | str) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = len((error.object[: error.start] + b".").splitlines())
        raise in_file(path, line, "the file is not UTF-8 text; save it as UTF-8") from None


def read_limited(path: Path, kilobytes: int) -> bytes:
    with path.open("rb") as file:
        data = file.read(kilobytes * 1024 + 1)
    if len(data) > kilobytes * 1024:
        limit = f"{kilobytes // 1024} MB" if kilobytes >= 1024 else f"{kilobytes} KB"
        raise in_file(path, 0, f"the file is over {limit}")
    return data


def read_text(path: Path, kilobytes: int) -> str:
    """The file's text, with plain line ends."""
    return re.sub(r"\r*\n|\r+", _line_ends, decode(read_limited(path, kilobytes), path))


def _line_ends(found: re.Match[str]) -> str:
    """CR CR LF is one, as is each CR that stands alone."""
    return "\n" if found[0].endswith("\n") else "\n" * len(found[0])
