"""The programs behind the make targets that play for a long time."""
