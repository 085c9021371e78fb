"""Tournaments: opening one, and its buttons."""
