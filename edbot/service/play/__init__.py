"""Games, from the lobby to the end."""
