"""What deploy tells the user: its progress and a summary, never a line for each of many files."""

import sys
from collections.abc import Iterator, Sequence

_MAX_LINES = 6
_STEPS = 4  # How many lines of progress are printed where a line cannot be written over.


def print_some(lines: Sequence[str], summary: str) -> None:
    """Each line if they are few. Otherwise the first ones, and then the summary."""
    for line in lines if len(lines) <= _MAX_LINES else [*lines[: _MAX_LINES // 2], summary]:
        print(line)


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def with_progress(files: dict[str, bytes]) -> Iterator[tuple[str, bytes]]:
    total, is_terminal = len(files), sys.stdout.isatty()
    for done, file in enumerate(files.items()):
        line = f"Copying: {done} of {count(total, 'file')} done"
        if is_terminal:
            print(line, end="\r", flush=True)
        elif total > _STEPS and done % -(-total // _STEPS) == 0:
            print(line, flush=True)
        yield file
    if is_terminal and files:
        print(" " * len(line), end="\r")
