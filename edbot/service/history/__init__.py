"""Looking back at ended games: lists, replays, statistics and files. It may use play and duels."""
