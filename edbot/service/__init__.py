"""Commands in, one transaction, outcomes out. It may use the writer, but no channel."""
