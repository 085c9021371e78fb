"""Tournaments: their lobby, breaks and podium."""
