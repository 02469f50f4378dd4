"""Ports for the servers that a test starts, stops and starts again."""

import socket
from contextlib import contextmanager


@contextmanager
def held_port():
    """The port stays bound throughout, so the system gives it to no other test.

    The socket that holds it never listens, which lets a server share it.
    """
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("", 0))
        yield holder.getsockname()[1]
