"""Badges. They follow from careers and seats, so need no rebuilding. It may use standings."""
