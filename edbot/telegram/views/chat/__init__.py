"""Greetings, help, settings and privacy."""
