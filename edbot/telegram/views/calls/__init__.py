"""Private calls, reminders and quiet hours."""
