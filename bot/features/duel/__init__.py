"""A duel: two people play the same five hands, each when they like."""
