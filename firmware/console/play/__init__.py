"""What lies over a round: its pause, its countdown and its result."""
