"""The board's side of the serial port. docs/serial.md describes it. A player never loads it."""
