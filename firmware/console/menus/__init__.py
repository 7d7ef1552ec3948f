"""A game's menu, its level picker and its high scores."""
