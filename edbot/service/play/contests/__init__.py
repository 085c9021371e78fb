"""What is played alone, in your own time. Only claims build on it in here."""
