"""/settings and its buttons."""

from collections.abc import Iterable

from bot.game.chat import TIME_LIMITS, TOP_RANKS
from bot.handlers.request import Request
from bot.views import notices, settings
from solver import Level


async def show_panel(request: Request, argument: str = "") -> None:
    context = request.context
    forum_topic = context.topic if request.is_in_forum else None
    await request.show(
        settings.panel(context.language, context.chat, context.services.languages, forum_topic)
    )


async def choose(request: Request, setting: str, choice: str) -> None:
    offered = _offered(request).get(setting, ())
    values = {settings.ANY if value is None else str(value): value for value in offered}
    if choice not in values:
        await request.tell(notices.STALE_BUTTON)
        return
    if getattr(request.context.chat, setting) != values[choice]:
        await request.context.change_chat(**{setting: values[choice]})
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
