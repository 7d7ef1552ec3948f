"""Bug March."""
