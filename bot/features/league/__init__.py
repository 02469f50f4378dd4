"""Groups that play against each other, by their members' daily results."""
