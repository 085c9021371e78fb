"""Playing by text message, through Twilio. It may use the service, but not Telegram's channel."""
