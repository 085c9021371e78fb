"""Players, chats and their names. It uses no other service."""
