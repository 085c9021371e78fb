"""Making sense of an update as it came, before any handler sees it."""
