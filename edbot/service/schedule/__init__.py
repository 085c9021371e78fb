"""Timers, time zones and reminders. It may use nights, play and what they use."""
