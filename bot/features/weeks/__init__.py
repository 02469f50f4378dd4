"""The end of each week and month: champions, honours, and the Monday recap."""
