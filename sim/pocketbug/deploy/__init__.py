"""Putting Pocketbug on a board's drive, and taking it off again."""
