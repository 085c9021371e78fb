class DemoError(Exception):
    """The playground cannot start. The message is one line, and says what to do."""
