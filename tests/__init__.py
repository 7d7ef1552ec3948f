"""Importing pocketbug makes `console` and `games` importable."""

import pocketbug  # noqa: F401
