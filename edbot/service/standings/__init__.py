"""What ended games add up to: tables, ratings, records and careers."""
