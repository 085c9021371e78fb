"""From `/newgame` to the first deal. Only `control` builds on it in here."""
