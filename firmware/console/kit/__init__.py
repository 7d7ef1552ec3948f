"""What a game loads by using it. It is freed with the game."""
