"""The game itself: frozen values and pure functions. It uses nothing else of ours."""
