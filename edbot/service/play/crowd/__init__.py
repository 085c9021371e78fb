"""Games of many players: their teams, and how each player did."""
