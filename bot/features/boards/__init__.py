"""The leaderboards: each group's totals, its champions and weekly recap, and the global rating."""
