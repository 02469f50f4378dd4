"""A contest is the base of the race, the duel and the sprint: the same hands, by one deadline."""
