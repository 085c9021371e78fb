"""Opening a game, and choosing its options."""
