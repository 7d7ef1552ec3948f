"""The pins, and the modules for what is wired to them."""
