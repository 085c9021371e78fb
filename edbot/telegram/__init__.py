"""The Telegram channel: intake, handlers, views and the paced sender."""
