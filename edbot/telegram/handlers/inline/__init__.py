"""Inline and guest queries, and the first tap on what they post."""
