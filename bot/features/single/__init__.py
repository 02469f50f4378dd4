"""One hand, which the first right answer wins."""
