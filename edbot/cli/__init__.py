"""The `edbot` command. It may use everything, and nothing uses it."""

from edbot.cli.command import main

__all__ = ["main"]
