"""The one reader of what people type after a command.

Its words are lists in the catalogues. It understands the chat's language, and English always.
"""
