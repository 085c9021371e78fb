"""Playing by text message, through Twilio."""
