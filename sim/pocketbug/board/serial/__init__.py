"""A board at the other end of a serial port. console/remote is its side of the talk."""
