"""Reading a group's stored totals: its tables, their pages and their winners."""
