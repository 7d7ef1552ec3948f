"""Between games: the shelf of icons, the demos and other people's programs."""
