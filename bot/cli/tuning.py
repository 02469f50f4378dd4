"""Keeping the interpreter's pauses short and rare in a server."""

import gc
import sys

import solver

_NEW_OBJECTS_BEFORE_A_COLLECTION = 100_000  # even the youngest take 50 ms to scan under load
# SQLite's thread waits its turn behind a busy event loop at every row, by default for 5 ms.
_SECONDS_A_THREAD_WAITS = 0.0005


def tune_for_serving() -> None:
    """Tune the garbage collector, once the server is up.

    A full collection scans every connection's objects, and stops all play meanwhile. With Python's
    threshold of 700, what is merely in use by a request ages into causing one.
    """
    solver.check("1 + 1 please", (1, 1))  # which compiles the patterns that a first answer needs
    gc.freeze()  # or it would scan every library's objects too
    gc.set_threshold(_NEW_OBJECTS_BEFORE_A_COLLECTION)
    sys.setswitchinterval(_SECONDS_A_THREAD_WAITS)
