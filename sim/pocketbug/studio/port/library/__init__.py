"""As much of Python and its library as the modules need that the studio runs on MicroPython."""
