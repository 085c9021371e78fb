"""Tables, history and statistics."""
