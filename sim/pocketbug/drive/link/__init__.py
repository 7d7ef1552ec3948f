"""From source to the bytecode that a board loads. docs/linker.md has the steps."""
