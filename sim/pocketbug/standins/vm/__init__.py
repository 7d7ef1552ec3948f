"""The parts of the virtual board that only the MicroPython engine uses."""
