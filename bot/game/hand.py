"""The cards that are dealt."""

Cards = tuple[int, ...]
"""Card values in rising order."""
