"""Duels and sprints: contests that one player opens, and may pass on. It may use play."""
