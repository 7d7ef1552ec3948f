"""The name tag."""

NAME, SECOND_LINE, LINK = range(3)
# With these, the texts and their code fit a game's 512 bytes of saves.
MAX_LETTERS = 32
MAX_LINK_BYTES = 106
