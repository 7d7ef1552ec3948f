"""Putting a drive's files on a board, and taking them off."""
