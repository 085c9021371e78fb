"""Telegram's side of things: chats, messages, taps and updates. It knows no API method."""
