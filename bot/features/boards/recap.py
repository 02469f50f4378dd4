"""What a group is told when a period ends: the Monday recap of its week, or a season's champion."""

from bot.chat.outgoing.messages import Kind, Message
from bot.chat.playing.context import ChatContext
from bot.chat.views import podium
from bot.features.boards.honours import Honour, WeekOfPlay
from bot.features.boards.periods import Season, Span, dates_of
from bot.features.boards.pictures import PodiumPicture
from bot.features.boards.play import WeekOver
from bot.game.people import Names
from bot.game.scoring import Place
from bot.text.language import Language, translatable
from bot.text.markup import cards_text, dotted, lines, name

_IN_LEAGUE = translatable("⚔️ In the league: place {place} of {count}")
_IN_LEAGUE_SO_FAR = translatable(
    "⚔️ In the league: place {place} of {count}, while others still play"
)


async def announce_recap(context: ChatContext, over: WeekOver) -> None:
    _ = context.language
    names = await context.store.people.names([week.person_id for week in over.honours.values()])
    picture = _picture(context, over.week, over.podium)
    await context.send(Message(recap(_, over, names), Kind.NEWS, job=picture))


def new_season(context: ChatContext, title: str, ended: Season, places: list[Place]) -> Message:
    _ = context.language
    begun = _("🌱 {season} has begun. /top season shows its table.", season=name(_, title))
    if not places:
        return Message(begun, Kind.RESULT)
    champions = ", ".join(name(_, place.line.name) for place in places if place.number == 1)
    season = name(_, dates_of(_, ended))
    crowning = _("🎖 Champion of {season}: {name}", season=season, name=champions)
    html = lines(crowning, *podium(_, places, {}), "", begun)
    return Message(html, Kind.RESULT, job=_picture(context, ended, places))


def _picture(context: ChatContext, span: Span, places: list[Place]) -> PodiumPicture:
    _ = context.language
    title = context.chat.title or "make24"
    return PodiumPicture(title, dates_of(_, span), tuple(places), language=_.code)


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
