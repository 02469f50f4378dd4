"""Hands for a class or a friend, with a report for their owner and sheets to print."""
