"""Game nights: planning one, and saying whether one is coming."""
