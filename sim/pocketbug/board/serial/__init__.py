"""A board at the other end of a serial port. console/remote is the board's side."""
