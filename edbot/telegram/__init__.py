"""The Telegram channel: intake, handlers, views and the paced sender. It may use the service."""
