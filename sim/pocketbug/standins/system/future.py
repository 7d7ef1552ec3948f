"""`__future__`. A board never evaluates annotations anyway."""

annotations = True
