"""Updates in, messages out, and timers. Nothing here knows a rule of the game."""
