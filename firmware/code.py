"""Starts Pocketbug."""

from console import start

start.run()
