"""Starts Pocketbug."""

from console import start

run = start.load()
run()
