"""The daily hands: the invitation and the result."""

from datetime import UTC, datetime
from urllib.parse import quote, urlencode

from bot.chat.messages import Button, Kind, Message
from bot.chat.views.markup import dotted, lines, plain
from bot.features.daily.mode import LEVELS, DailyReport
from bot.game.calendar import DAY
from bot.language import Language

_QUICK_SECONDS = 30


def invitation(_: Language, link: str) -> Message:
    html = _("📅 Three hands, the same for everyone today. Play them in private.")
    return Message(html, keyboard=((Button(_("Play today's hands"), url=link),),))


def report(_: Language, daily: DailyReport, link: str, kind: Kind) -> Message:
    result = daily.result
    times = (*result.times, *[None] * (len(LEVELS) - len(result.times)))
    day = datetime.fromtimestamp(result.day * DAY, UTC).date()
    shareable = lines(
        _("📅 <b>Daily 24</b> · {date}", date=day),
        dotted("".join(map(_square, times)), _.plural("{n} point", "{n} points", result.points)),
        _.plural("🔥 Streak: {n} day", "🔥 Streak: {n} days", daily.streak),
    )
    standing = _("Rank {rank} of {count} so far today", rank=daily.place, count=daily.players)
    query = urlencode({"url": link, "text": plain(shareable)}, quote_via=quote)
    share = Button(_("Share"), url=f"https://t.me/share/url?{query}")
    html = lines(shareable, standing, _("<i>New hands come at 00:00 UTC.</i>"))
    return Message(html, kind, ((share,),))


def _square(seconds: float | None) -> str:
    if seconds is None:
        return "⬛"
    return "🟩" if seconds <= _QUICK_SECONDS else "🟨"
