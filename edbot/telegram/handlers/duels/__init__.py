"""Sprints and duels. Their rounds are claimed like any others, in `play`."""
