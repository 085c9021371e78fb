"""Lobbies, boards, toasts and results. They may use the views of `chat`."""
