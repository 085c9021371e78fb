"""Private calls: asking for them, ending them, and quiet hours."""
