"""Runs once at power-on: backs up the saves, or restores them if they are damaged."""

try:
    from console.backup import copies

    copies.synchronize()
except Exception as error:  # Nothing may keep the console from starting.
    print("Pocketbug made no backup:", repr(error))
