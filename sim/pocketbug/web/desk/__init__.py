"""The page's work on levels, saves and scripts. js/desk.js runs it on a MicroPython of its own."""
