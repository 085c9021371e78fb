"""Games of many players: their lobbies, their teams, and how each player did."""
