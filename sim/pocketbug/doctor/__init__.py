"""Checks a board and its drive, and measures what the bench can only estimate."""
