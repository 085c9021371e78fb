"""What is written to a chat next, and what became of it. It may use play and what play uses."""
