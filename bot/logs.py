"""Logging: one line an event, with no secrets and none of the players' text."""

import logging
from collections.abc import Iterable
from pathlib import Path
from traceback import extract_tb

from bot.clock import Clock

_log = logging.getLogger(__name__)
_FRAMES_SHOWN = 4
_SHORTEST_SECRET = 5  # a shorter one would be found inside ordinary words


def configure_logs(secrets: Iterable[str], level: int = logging.INFO) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(OneLine(secrets))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.getLogger("bot").setLevel(level)
    # These libraries quote bodies and URLs. Their errors reach our own code, which logs them.
    for library in ("telegram", "aiohttp", "sqlalchemy", "py.warnings"):
        logging.getLogger(library).setLevel(logging.CRITICAL + 1)


def redact(text: str, secrets: Iterable[str]) -> str:
    for secret in secrets:
        if len(secret) >= _SHORTEST_SECRET:
            text = text.replace(secret, "[secret]")
    return " ".join(text.split())


class OneLine(logging.Formatter):
    """This formats a record as one line, with the secrets taken out."""

    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__()
        self._secrets = list(secrets)

    def format(self, record: logging.LogRecord) -> str:
        line = f"{self.formatTime(record)} {record.levelname} {record.getMessage()}"
        if record.exc_info and (error := record.exc_info[1]):
            # An exception's own text may quote a player, so only its type and place are shown.
            frames = reversed(extract_tb(error.__traceback__)[-_FRAMES_SHOWN:])
            places = " < ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
            line += f": {type(error).__name__} at {places}"
        return redact(line, self._secrets)


class Trouble:
    """Trouble is a fault that may last. It is logged when it begins and when it ends."""

    def __init__(self, activity: str, clock: Clock) -> None:
        self._activity = activity
        self._clock = clock
        self._since: float | None = None
        self.last_seen_at = 0.0

    def report(self, cause: object) -> None:
        self.last_seen_at = self._clock.now()
        if self._since is None:
            self._since = self.last_seen_at
            _log.warning("%s failed and will be retried: %s", self._activity, cause)

    def clear(self) -> None:
        if self._since is not None:
            self._since = None
            _log.info("%s works again", self._activity)

    def has_lasted(self, seconds: float = 0) -> bool:
        return self._since is not None and self._clock.now() - self._since >= seconds
