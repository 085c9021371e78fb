"""Tables, history and statistics. They may use the views of `play`."""
