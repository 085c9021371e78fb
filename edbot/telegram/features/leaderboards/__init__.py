"""A group's tables, champions and weekly recap."""
