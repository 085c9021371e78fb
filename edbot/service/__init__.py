"""Commands in, one transaction, outcomes out. Nothing here knows a channel."""
