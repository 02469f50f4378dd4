"""Hands that fit the player, without end and with no clock."""
