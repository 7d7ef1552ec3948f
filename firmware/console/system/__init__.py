"""The frames, and where the player is. It is always loaded."""
