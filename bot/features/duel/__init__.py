"""A duel: a race of two over five hands, which each plays when they like."""
