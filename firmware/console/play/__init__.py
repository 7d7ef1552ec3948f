"""A game while it is played: its rounds, their pause and their results."""
