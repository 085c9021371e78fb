"""Games, from the lobby to the end. It may use people, traffic and standings."""
