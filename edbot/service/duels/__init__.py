"""Duels and sprints: contests that one player opens for themselves, and may pass on."""
