"""What the bot does for its owners."""
