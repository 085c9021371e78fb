"""Ports for servers that go down and come back."""

import socket
import sys

from edbot.playground.loopback import HOST


class Port:
    """Stays ours while its server is down, so that no other test's server is given it."""

    def __init__(self):
        self._holder = socket.socket()
        self._holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._holder.bind((HOST, 0))
        self.number = self._holder.getsockname()[1]
        if sys.platform != "linux":  # the only system where the server can bind beside the holder
            self.release()

    def release(self):
        self._holder.close()
