"""A player's statistics, badges and charts."""
