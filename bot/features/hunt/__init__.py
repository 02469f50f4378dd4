"""Finding every solution of one hand."""
