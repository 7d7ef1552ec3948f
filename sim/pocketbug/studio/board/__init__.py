"""What the studio adds to web/board/, on the MicroPython that plays the game."""
