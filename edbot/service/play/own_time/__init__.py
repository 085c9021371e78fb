"""What is played alone, in your own time. Only claims and timers build on it in here."""
