"""SQLAlchemy tables, and the two databases that hold them. It may use the rules' values."""
