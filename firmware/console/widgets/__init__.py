"""What menus are made of."""
