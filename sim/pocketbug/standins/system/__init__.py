"""The supervisor, time, and the small standard modules."""
