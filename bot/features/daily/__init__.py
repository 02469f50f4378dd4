"""The daily: three hands that are the same for everyone on one date, and come once."""
