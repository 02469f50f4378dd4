"""A game every day, at the chat's local time."""
