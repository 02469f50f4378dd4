"""HTTP: the listener and what it serves."""
