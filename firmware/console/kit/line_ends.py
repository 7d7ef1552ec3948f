"""Where a text wraps. It deals in positions, since a slice of the text would be garbage."""

LINE_HEIGHT = 10


def line_end(text: str, start: int, columns: int) -> int:
    """Where the line that begins at `start` ends. Only a word longer than a line is broken."""
    end = start + columns
    if (line_break := text.find("\n", start, end + 1)) >= 0:
        return line_break
    if end >= len(text):
        return len(text)
    space = text.rfind(" ", start, end + 1)
    return space if space > start else end


def next_start(text: str, end: int) -> int:
    """Where the line after the one that ends at `end` begins."""
    while end < len(text) and text[end] == " ":
        end += 1
    return end + 1 if end < len(text) and text[end] == "\n" else end
