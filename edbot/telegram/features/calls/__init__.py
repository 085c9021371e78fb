"""Calls in private, and quiet hours."""
