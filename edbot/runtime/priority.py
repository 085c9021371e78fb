"""Keeping heavy work from slowing the bot, which may be running beside it."""

import os


def give_way() -> None:
    if hasattr(os, "nice"):
        os.nice(10)  # at any lower priority, a picture takes minutes on a busy machine
