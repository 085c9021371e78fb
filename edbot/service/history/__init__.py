"""Looking back at ended games: lists, replays, statistics, charts and spreadsheets."""
