"""The same three hands for everyone on one date, with one try."""
