"""The drive, and the memories that outlast a program."""
