"""What a feature's handlers work with: the request, its context, and runs in a private chat."""
