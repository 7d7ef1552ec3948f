"""Lets the studio's MicroPython run the desktop's own modules, so that no rule is written twice.

lowering.py rewrites the syntax that MicroPython lacks, library/ has the parts of Python's library
that those modules use, and modules.py gathers and compiles them.
"""
