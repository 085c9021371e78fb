"""One deal for a group, played in each one's own time."""
