"""The one queue of commands, its transaction and its cache. It may use the store."""
