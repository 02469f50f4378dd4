"""What admins can do about a chat."""
