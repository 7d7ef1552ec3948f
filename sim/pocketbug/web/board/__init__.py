"""What runs on MicroPython in the page, beside the packed stand-ins. See docs/making/web.md."""
