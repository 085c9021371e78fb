"""Handlers for the chat itself: greetings, help, settings and privacy."""
