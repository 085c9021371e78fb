"""Handing out and erasing one player's data. It may use any other service."""
