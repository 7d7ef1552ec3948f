"""A board as scripts, tests and the window drive it: its power, clock, inputs and saves."""
