"""Handlers for games: lobbies, claims, challenges, the daily game and the lesson."""
