"""`/admin`, of which nobody but an owner sees a trace."""
