"""What the studio adds to the desk in its sandbox, where it may run a game's code."""
