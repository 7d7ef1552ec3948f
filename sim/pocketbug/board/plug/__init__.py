"""A virtual board that is plugged in: its drive is a folder, and it has a serial port."""
