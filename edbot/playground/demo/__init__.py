"""The playground: the real bot, the local stand-ins, and a chat page to play in."""

from edbot.playground.demo.archive import DemoError
from edbot.playground.demo.launch import run_demo

__all__ = ["DemoError", "run_demo"]
