"""The desktop engine: the process in which CPython and Blinka run a drive."""
