"""The operator's settings, from the environment or `.env`. `.env.example` explains each."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any, Self

from dotenv import dotenv_values
from pydantic import (
    AnyHttpUrl,
    BaseModel,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    field_validator,
)

from bot.errors import OperatorError
from bot.logs import redact

DEFAULT_PORT = 8080
ENV_FILE = ".env"
TOKEN_PATTERN = r"[0-9]+:[A-Za-z0-9_-]+"


class DatabaseSettings(BaseModel):
    model_config = ConfigDict(hide_input_in_errors=True, validate_default=True, defer_build=True)

    database_url: str = "sqlite:///make24.db"

    @field_validator("*", mode="before")
    @classmethod
    def _strip(cls, value: Any) -> Any:
        """Docker's --env-file keeps quotes and trailing spaces."""
        return value.strip().strip("\"'") if isinstance(value, str) else value

    @classmethod
    def load(cls, **given: str) -> Self:
        """What is given overrides the environment, which overrides the file."""
        try:
            sources = (dotenv_values(ENV_FILE, encoding="utf-8-sig"), os.environ, given)
            found = {name.lower(): text for each in sources for name, text in each.items() if text}
            return cls.model_validate(found)
        except (UnicodeError, OSError):
            raise OperatorError("Cannot read .env. Save it as readable UTF-8 text.") from None
        except ValidationError as error:
            first = error.errors()[0]
            name = str(first["loc"][0]).upper()
            fault = first["msg"].removeprefix("Value error, ")
            if first["type"] == "missing":
                raise OperatorError(f"{name}: it is not set. Run `make24 setup`.") from None
            raise OperatorError(f"{name}: {fault}. Set it in the environment or in .env.") from None


class StoredToken(DatabaseSettings):
    telegram_bot_token: SecretStr | None = None


class Settings(DatabaseSettings):
    telegram_bot_token: SecretStr
    telegram_api_url: AnyHttpUrl = AnyHttpUrl("https://api.telegram.org")
    max_sends_per_second: Annotated[int, Field(ge=1)] = 25
    webhook_url: AnyHttpUrl | None = None
    webhook_secret: SecretStr | None = None
    web_url: AnyHttpUrl | None = None
    web_guests: bool = False
    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=1, le=65_535)] | None = None
    metrics_port: Annotated[int, Field(ge=1, le=65_535)] | None = None

    @field_validator("telegram_bot_token")
    @classmethod
    def _check_token(cls, token: SecretStr) -> SecretStr:
        """The Bot API's addresses have `bot` before the token, and people copy it along."""
        if not (found := re.fullmatch(f"(?i:bot ?)?({TOKEN_PATTERN})", token.get_secret_value())):
            raise ValueError("a token from @BotFather is digits, a colon and then letters")
        return SecretStr(found[1])

    @field_validator("webhook_secret")
    @classmethod
    def _check_secret(cls, secret: SecretStr | None, info: Any) -> SecretStr | None:
        text = secret.get_secret_value() if secret else ""
        if info.data.get("webhook_url") and not re.fullmatch(r"[\w-]{1,256}", text, re.ASCII):
            raise ValueError("a webhook needs a secret of 1 to 256 letters, digits, _ or -")
        return secret

    @field_validator("web_url")
    @classmethod
    def _check_web_url(cls, url: AnyHttpUrl | None) -> AnyHttpUrl | None:
        """A final slash is added, since the page's own addresses are relative to this one."""
        if url and (url.scheme != "https" or url.query is not None or url.fragment is not None):
            raise ValueError("Telegram needs a plain HTTPS address, like https://bot.example.com")
        return url and AnyHttpUrl(f"{str(url).rstrip('/')}/")

    @property
    def listening_port(self) -> int | None:
        return self.port or (DEFAULT_PORT if self.webhook_url or self.web_url else None)

    @property
    def secrets(self) -> list[str]:
        """What must never be printed. A URL may hold the token with its colon escaped."""
        token = self.telegram_bot_token.get_secret_value()
        webhook = [self.webhook_secret.get_secret_value()] if self.webhook_secret else []
        return [token, token.replace(":", "%3A"), *webhook]

    @contextmanager
    def kept_out_of_errors(self) -> Iterator[None]:
        """An error may quote a server, and that may quote the token."""
        try:
            yield
        except OperatorError as error:
            raise OperatorError(redact(str(error), self.secrets)) from None
