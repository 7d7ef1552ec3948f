"""Starts the drive's program, and looks at it while it runs."""
