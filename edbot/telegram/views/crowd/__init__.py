"""What a big group sees: standings by toast, teams, offers and the big result."""
