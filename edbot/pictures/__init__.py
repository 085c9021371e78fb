"""Pure drawing functions. Matplotlib is slow to load, so nothing is imported here."""
