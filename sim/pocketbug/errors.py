"""Failures that are the user's to mend. They are shown as one line, with no traceback."""

import sys
from collections.abc import Callable
from pathlib import Path


class UserError(Exception):
    """A bad file, a failed check or a crashed program: exit status 1."""


class UsageError(UserError):
    """Options that do not fit together: exit status 2."""


class NotOnABoard(UsageError):
    """Only a virtual board can do this, and the board is a plugged-in one."""


def in_file(path: Path | str, line: int, cause: str) -> UserError:
    return UserError(f"{path}:{line}: {cause}" if line else f"{path}: {cause}")


def exit_status(command: Callable[[], int]) -> int:
    """Run it, and turn such a failure into its line."""
    try:
        status = command()
        sys.stdout.flush()  # Here a full disk gets its one line.
    except UserError as error:
        print(error, file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except OSError as error:
        print(f"{error.filename or 'pocketbug'}: {error.strerror or error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def warn(path: Path | str, line: int, cause: str) -> None:
    """Point at what is probably a mistake, and go on."""
    print(in_file(path, line, "warning: " + cause), file=sys.stderr)
