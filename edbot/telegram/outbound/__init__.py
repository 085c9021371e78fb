"""The paced sender, and the side jobs that write unprompted. It may use views, but no handler."""
