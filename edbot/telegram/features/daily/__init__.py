"""The daily game and its reminder."""
