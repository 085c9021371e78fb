"""A live game's board, claims, controls and result."""
