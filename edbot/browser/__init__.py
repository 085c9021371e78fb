"""The game in a browser: one page and its socket, behind any number of entrances."""
