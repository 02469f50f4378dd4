"""What a host can leave off without noticing. `run`, `setup` and `status` all go by this list."""

from enum import Enum

from telegram import User

from bot.text.pictures.drawing import has_fonts


class Check(Enum):
    """A check's value is the line that tells the host that it has failed."""

    PRIVACY_MODE_OFF = (
        "Privacy mode is on, so plain answers reach the bot only where it is an admin."
        " Run `make24 setup`."
    )
    INLINE_MODE_ON = (
        "Inline mode is off, so duels and solutions cannot be sent into other chats."
        " Run `make24 setup`."
    )
    CAN_JOIN_GROUPS = "The bot cannot be added to groups. Send /setjoingroups to @BotFather."
    FONTS_INSTALLED = (
        "There are no Noto fonts, so boards and statistics come without pictures. On Debian:"
        " apt install fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji"
    )


def checks_of(me: User | None) -> dict[Check, bool | None]:
    """Say whether each check passes. Those of a bot that Telegram has not described are `None`."""
    return {
        Check.PRIVACY_MODE_OFF: bool(me.can_read_all_group_messages) if me else None,
        Check.INLINE_MODE_ON: bool(me.supports_inline_queries) if me else None,
        Check.CAN_JOIN_GROUPS: bool(me.can_join_groups) if me else None,
        Check.FONTS_INSTALLED: has_fonts(),
    }


def failed_checks(me: User | None) -> list[Check]:
    return [check for check, passes in checks_of(me).items() if passes is False]
