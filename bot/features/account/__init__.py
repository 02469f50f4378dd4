"""A person's settings, statistics, help, privacy and devices."""
