"""Game nights: a tournament that starts by itself."""
