"""The text, buttons and pictures that features share."""
