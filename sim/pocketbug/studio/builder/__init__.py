"""What the studio asks of its own MicroPython, which never runs a game. See port/."""
