"""Sprints and duels."""
