"""A button that erases something carries the time of its question, and works only for a while."""

from bot.handlers.request import Request
from bot.views import notices

_SECONDS_TO_CONFIRM = 600


async def is_fresh(request: Request, asked_at: str) -> bool:
    if 0 <= request.context.now - int(asked_at) <= _SECONDS_TO_CONFIRM:
        return True
    await request.tell(notices.STALE_BUTTON)
    return False
