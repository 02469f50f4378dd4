"""OLD FORM: delete this file once bot/wiring.py and race/chat.py no longer import it."""

from bot.chat.playing.request import Request

require_right_topic = Request.require_right_topic


async def announce_deal(*_: object) -> None:
    pass


announce_scores = announce_result = announce_ending = announce_deal
