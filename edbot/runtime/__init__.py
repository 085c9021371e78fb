"""Background tasks, logs, metrics and the worker process. It knows nothing of the game."""
