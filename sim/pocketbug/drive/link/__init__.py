"""From source to the bytecode that a board loads."""
