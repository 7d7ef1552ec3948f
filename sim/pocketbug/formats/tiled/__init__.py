"""Maps from the Tiled editor, saved as XML or as JSON."""
