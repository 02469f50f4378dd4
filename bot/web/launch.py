"""Who Telegram says has opened the page: its signed `initData`."""

import hmac
import json
from dataclasses import dataclass
from urllib.parse import parse_qsl

from bot.game.calendar import DAY
from bot.game.people import Person
from bot.text.markup import clean_name

_CLOCKS_MAY_DIFFER_BY = 300


@dataclass(frozen=True, slots=True)
class Launch:
    person: Person
    language_code: str | None = None


def read_launch(init_data: str, token: str, now: float) -> Launch | None:
    """It gives `None` for one that is forged, altered or a day old."""
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    try:
        pairs = parse_qsl(init_data, keep_blank_values=True, errors="strict")
        fields = dict(pairs)
        signed = "\n".join(f"{key}={value}" for key, value in sorted(pairs) if key != "hash")
        expected = hmac.digest(secret, signed.encode(), "sha256").hex()
        if len(fields) < len(pairs) or not hmac.compare_digest(fields["hash"], expected):
            return None
        opened_at, user = int(fields["auth_date"]), json.loads(fields["user"])
        name = clean_name(f"{user['first_name']} {user.get('last_name', '')}")
        launch = Launch(Person(int(user["id"]), name, opened_at), user.get("language_code"))
    except (ValueError, TypeError, LookupError):
        return None
    return launch if -_CLOCKS_MAY_DIFFER_BY < now - opened_at < DAY else None
