"""The paced sender: every send, edit and delete. It may use views, but no handler."""
