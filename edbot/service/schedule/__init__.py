"""Time zones and reminders. It may use play and what play uses."""
