"""Game nights: a tournament that starts by itself. It may use series and what that uses."""
