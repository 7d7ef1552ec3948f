"""The board's side of the serial port, which a player never loads. See docs/board/serial.md."""
