"""The display and the modules that draw on it."""
