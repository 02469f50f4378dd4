"""Each handler reads an event, calls a rule, stores what changed and queues a view."""
