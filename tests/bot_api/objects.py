"""Users and chat members, as the API shows them."""

from dataclasses import dataclass

TOKEN = "7000000001:test-token_for-the-loopback-server"

_ADMIN_RIGHTS = """can_be_edited can_manage_chat can_delete_messages can_manage_video_chats
    can_restrict_members can_promote_members can_change_info can_invite_users can_post_stories
    can_edit_stories can_delete_stories is_anonymous"""


@dataclass(frozen=True)
class User:
    id: int
    name: str
    language: str | None = "en"
    username: str | None = None
    is_bot: bool = False

    @property
    def json(self):
        optional = {"language_code": self.language, "username": self.username}
        return {"id": self.id, "is_bot": self.is_bot, "first_name": self.name} | present(optional)


BOT = User(7000000001, "Make 24", None, "Make24Bot", is_bot=True)
ANONYMOUS_ADMIN = User(1087968824, "Group", None, "GroupAnonymousBot", is_bot=True)
TELEGRAM = User(777000, "Telegram", None)
CHANNEL = User(136817688, "Channel", None, "Channel_Bot", is_bot=True)


def member(user, status):
    extras = {
        "creator": {"is_anonymous": False},
        "administrator": dict.fromkeys(_ADMIN_RIGHTS.split(), False),
        "kicked": {"until_date": 0},
    }
    return {"status": status, "user": user.json} | extras.get(status, {})


def present(fields):
    return {name: value for name, value in fields.items() if value}
