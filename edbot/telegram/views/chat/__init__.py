"""Greetings, help, settings and privacy. They use no sibling folder."""
