"""Advice for the errors whose own message does not say what to do."""

from console import files


def advice_on(error: Exception) -> str:
    if isinstance(error, ImportError) and "adafruit_" in str(error):
        return "To put the library on the drive, run: pocketbug deploy"
    if not isinstance(error, MemoryError):
        return ""
    # Source takes far more memory than what `deploy` writes, and a PyBadge has too little.
    if files.exists("/console/api.py"):
        return "This drive is not compiled. On a computer, run: pocketbug deploy"
    return "pocketbug bench shows what takes the memory."
