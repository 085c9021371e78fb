"""Badges. They follow from careers and seats, so there is nothing of theirs to rebuild."""
