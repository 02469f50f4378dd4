"""A race: any number of players gather in a lobby, and then play the same hands at once."""
