"""What a feature's handlers work with: the request, and tables and runs as a chat sees them."""
