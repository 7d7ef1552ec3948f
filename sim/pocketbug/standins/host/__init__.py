"""The virtual board's own parts: its pipe to the desktop, its clock and its inputs."""
