"""What the rules and the level files both speak of."""

SIZE = 16
EMPTY, WALL, CRUMB, HOME, PIT, BLOCK, SHUT_GATE = b".#*HOBG"
ARROWS = ">v<^"
PRACTICE = "practice-little-heart.txt"  # It is the one puzzle outside the series.
