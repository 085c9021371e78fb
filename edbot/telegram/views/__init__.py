"""State in, text and keyboard out. Views only read."""
