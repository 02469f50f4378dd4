"""One idea to a folder. `bot.wiring` lists them, and pyproject.toml says what each may import."""
