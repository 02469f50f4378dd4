"""/settings and its buttons."""

from collections.abc import Iterable

from bot.chat.request import Request
from bot.chat.views import notices
from bot.features.settings import views
from bot.features.settings.buttons import Choose
from bot.game.chat import TIME_LIMITS, TOP_RANKS
from solver import Level


async def show_panel(request: Request, argument: object = None) -> None:
    context = request.context
    if request.player is None and not context.chat.bot_is_admin:
        # A press names the real user, whose hidden rights Telegram shows only to an admin.
        await request.tell(
            "I can't check an anonymous admin's taps. Make me an admin, or send this as yourself."
        )
        return
    forum_topic = context.topic if request.is_in_forum else None
    await request.show(
        views.panel(context.language, context.chat, context.services.languages, forum_topic)
    )


async def choose(request: Request, pressed: Choose) -> None:
    setting = pressed.setting
    values = {Choose.of(setting, value): value for value in _offered(request).get(setting, ())}
    if pressed not in values:
        await request.tell(notices.STALE_BUTTON)
        return
    if getattr(request.context.chat, setting) != values[pressed]:
        await request.context.change_chat(**{setting: values[pressed]})
        await show_panel(request)
    await request.tell(notices.SAVED)


def _offered(request: Request) -> dict[str, Iterable[object]]:
    """By field of `Chat`. A button's data can be forged, so nothing else is accepted."""
    return {
        "language": request.context.services.languages,
        "level": (None, *Level),
        "time_limit": TIME_LIMITS,
        "top_rank": TOP_RANKS,
        "real_deck": (False, True),
        "pictures": (False, True),
        "only_topic": (None, request.context.topic) if request.is_in_forum else (None,),
    }
