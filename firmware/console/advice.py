"""What to do when the memory has run out."""

from console import files


def for_memory_error() -> str:
    """Source takes far more memory than what `deploy` writes, and a PyBadge has too little."""
    if files.exists("/console/api.py"):
        return "This drive is not compiled. On a computer, run: pocketbug deploy"
    return "pocketbug bench shows what takes the memory."
