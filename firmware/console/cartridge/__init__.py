"""A game as its menus know it, without its code. It is always loaded."""
