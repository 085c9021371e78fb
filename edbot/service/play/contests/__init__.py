"""The games that each player plays alone. Only claims build on it in here."""
