"""Past games and their replays."""
