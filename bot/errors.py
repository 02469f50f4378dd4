"""Errors that the person who hosts the bot can put right."""


class OperatorError(Exception):
    """This ends the process with no traceback. Its text is one line that says what to do."""


class DatabaseUnavailable(OperatorError):
    """The database is full, locked or out of reach. A running bot waits for it to come back."""

    def __init__(self, cause: str) -> None:
        super().__init__(
            f"Cannot use the database ({cause}). Check DATABASE_URL and its server or disk."
        )
        self.cause = cause


class TokenRejected(OperatorError):
    def __init__(self) -> None:
        super().__init__(
            "Telegram rejected the token. Get the current one from @BotFather and set"
            " TELEGRAM_BOT_TOKEN (and check TELEGRAM_API_URL, if you set it)."
        )
