"""The top fives."""
