"""Handlers for looking back: tables, history, statistics and files."""
