"""A race in any chat."""
