"""Which names must stay, which must be hidden, and which are free to take."""
