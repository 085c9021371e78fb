"""The game itself: frozen values and pure functions. Time and seed are arguments."""
