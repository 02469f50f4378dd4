"""What is stored, and erasing it."""
