"""Outcomes as text, buttons and pictures, in the chat's language."""
