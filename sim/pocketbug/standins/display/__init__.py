"""What both engines know of `displayio`."""
