"""Questions for the solver."""
