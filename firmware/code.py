"""Starts Pocketbug."""

from console import main

main.run()
