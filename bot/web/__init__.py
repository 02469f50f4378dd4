"""HTTP as transport: the server, signing in, limits, the live channel and the page's files."""
