"""Reading answers and hands as people type them."""
