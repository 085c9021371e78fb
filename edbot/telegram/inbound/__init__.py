"""From an update to its handler, and the answer back. It may use handlers and views."""
