"""This has moved to `bot.storage.games`."""

from bot.storage.games import WITH_PEOPLE, parsed_runs, runs

__all__ = ["WITH_PEOPLE", "parsed_runs", "runs"]
