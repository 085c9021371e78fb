"""Lobbies, boards, toasts and results."""
