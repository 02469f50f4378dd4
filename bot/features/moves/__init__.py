"""The moves that every table and run shares: answering, hints, /skip and /stop."""
