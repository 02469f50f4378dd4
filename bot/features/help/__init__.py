"""Help, and the greeting."""
