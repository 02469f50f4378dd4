"""Taking each update, timer and report of a send to the code that handles it."""
