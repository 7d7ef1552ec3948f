"""Makes CPython import and run code as CircuitPython does."""
