"""The Monday recap of a group's week."""

from bot.chat.outgoing.messages import Kind, Message
from bot.chat.playing.context import ChatContext
from bot.chat.views import podium
from bot.features.boards.honours import Honour, WeekOfPlay
from bot.features.boards.periods import dates_of
from bot.features.boards.pictures import PodiumPicture
from bot.features.boards.play import WeekOver
from bot.game.people import Names
from bot.text.language import Language, translatable
from bot.text.markup import cards_text, dotted, lines, name

_IN_LEAGUE = translatable("⚔️ In the league: place {place} of {count}")
_IN_LEAGUE_SO_FAR = translatable(
    "⚔️ In the league: place {place} of {count}, while others still play"
)


async def announce_recap(context: ChatContext, over: WeekOver) -> None:
    _ = context.language
    names = await context.store.people.names([week.person_id for week in over.honours.values()])
    title = context.chat.title or "make24"
    picture = PodiumPicture(title, dates_of(_, over.week), tuple(over.podium), language=_.code)
    await context.send(Message(recap(_, over, names), Kind.NEWS, job=picture))


def recap(_: Language, over: WeekOver, names: Names) -> str:
    title = dotted(_("🏆 <b>The week is over</b>"), dates_of(_, over.week))
    honours = [
        _honour(_, honour, week, name(_, names.get(week.person_id)))
        for honour, week in over.honours.items()
    ]
    news = []
    if crowned := ", ".join(name(_, line.name) for line in over.crowned):
        month = dates_of(_, over.month)
        news.append(_("👑 Champion of {month}: {name}", month=month, name=crowned))
    if over.league_place:
        text = _IN_LEAGUE if over.is_league_over else _IN_LEAGUE_SO_FAR
        place, count = over.league_place
        news.append(_(text, place=place, count=count))
    parts = lines(title, *podium(_, over.podium, {})), lines(*honours), lines(*news)
    return "\n\n".join([*filter(None, parts), _("A new week has begun. /24 deals a hand.")])


def _honour(_: Language, honour: Honour, week: WeekOfPlay, who: str) -> str:
    match honour:
        case Honour.NEWCOMER:
            return _("🌱 Newcomer: {name}, with {points} points", name=who, points=week.points)
        case Honour.IMPROVED:
            return _("📈 {name} beat their last week by {gain}", name=who, gain=week.gain)
        case Honour.HARDEST:
            return _("🧠 {name} cracked {hand}", name=who, hand=cards_text(week.hardest))
        case Honour.SURE:
            return _.plural(
                "🎯 {name} solved {n} hand at the first try",
                "🎯 {name} solved {n} hands at the first try",
                week.clean_solves,
                name=who,
            )
        case _:
            return _.plural(
                "📅 {name} played on {n} day", "📅 {name} played on {n} days", week.days, name=who
            )
