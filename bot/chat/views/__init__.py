"""The messages and buttons that features share."""
