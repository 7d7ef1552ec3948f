"""The modules that make sound."""
