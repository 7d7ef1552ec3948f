"""What goes where on a drive."""
