"""The games that a chat shares: a single hand, the match and the hunt."""
