"""Links to the bot. A place, such as `race-CODE`, has the same name in a chat and on the page."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Links:
    username: str
    web_url: str | None = None
    """The card table's public address."""
    has_main_web_app: bool = False
    has_inline_mode: bool = False

    def to_chat(self, place: str) -> str:
        """It opens the private chat with the bot, and sends `/start` with the place."""
        return f"https://t.me/{self.username}?start={place}"

    def to_game(self, place: str) -> str:
        """It goes straight to the card table, if Telegram knows that as the Main Mini App."""
        if self.web_url and self.has_main_web_app:
            return f"https://t.me/{self.username}?startapp={place}"
        return self.to_chat(place)

    def to_page(self, place: str) -> str | None:
        return f"{self.web_url}?start={place}" if self.web_url else None
