"""A sprint: a race of one player against the clock and their own record."""
