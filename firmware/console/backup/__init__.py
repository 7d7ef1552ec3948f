"""The copies of the saves on the drive."""
