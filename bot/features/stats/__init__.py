"""A person's figures and progress."""
