"""From source to the bytecode that a board loads. docs/internals/linker.md has the steps."""
