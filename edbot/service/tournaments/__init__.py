"""Tournaments: opening and steering them, and what their games add up to. It may use play."""
