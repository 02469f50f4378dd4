"""A sprint: one player solves hands against the clock and their own record."""
