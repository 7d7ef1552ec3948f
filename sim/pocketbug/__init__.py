"""Pocketbug's desktop side: the virtual board, its window, and the tools."""

from pocketbug import firmware

firmware.make_importable()
