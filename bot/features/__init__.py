"""Each feature is a folder, and none imports another. `bot.wiring` lists them."""
