"""The page's paperwork, which it runs on a MicroPython of its own. js/desk.js calls it."""
