"""The Monday recap."""

from dataclasses import dataclass

from bot.chat.outgoing.messages import Job, Kind, Message, Rendered
from bot.chat.playing.context import ChatContext
from bot.chat.views.standings import podium
from bot.engine.slow import SlowWork
from bot.features.weeks.picture import draw_podium
from bot.game.boards import Place
from bot.game.facts import LeaguePlace, WeekOver
from bot.game.honours import Honour, WeekOfPlay
from bot.game.people import Names
from bot.storage.database import Database
from bot.text.language import Language
from bot.text.markup import cards_text, dotted, lines, name
from bot.text.periods import dates_of


@dataclass(frozen=True)
class PodiumJob(Job):
    name = "podium"
    language: str
    title: str
    subtitle: str
    places: tuple[Place, ...]

    async def render(self, html: str, slow: SlowWork, database: Database) -> Rendered:
        given = self.language, self.title, self.subtitle, self.places
        return Rendered(html, await slow.in_process(draw_podium, *given))


async def announce_recap(context: ChatContext, over: WeekOver) -> None:
    _, title = context.language, context.chat.title or "make24"
    names = await context.store.people.names([it.person_id for it in over.honours.values()])
    job = PodiumJob(_.code, title, dates_of(_, over.week), tuple(over.podium))
    await context.send(Message(caption(_, over, names), Kind.NEWS, job=job))


def caption(_: Language, over: WeekOver, names: Names) -> str:
    title = dotted(_("🏆 <b>The week is over</b>"), dates_of(_, over.week))
    honours = [_honour(_, *it, names) for it in over.honours.items()]
    crowned = ", ".join(name(_, place.line.name) for place in over.crowned)
    crown = _("👑 Champion of {month}: {name}", month=dates_of(_, over.month), name=crowned)
    league = _league(_, over.league_place) if over.league_place else None
    parts = (
        lines(title, *podium(_, over.podium, {})),
        lines(*honours),
        lines(crown if crowned else None, league),
        _("A new week has begun. /24 deals a hand."),
    )
    return "\n\n".join(filter(None, parts))


def _league(_: Language, place: LeaguePlace) -> str:
    figures = {"place": place.number, "count": place.among}
    if place.is_final:
        return _("⚔️ In the league: place {place} of {count}", **figures)
    return _("⚔️ In the league: place {place} of {count}, while others still play", **figures)


def _honour(_: Language, honour: Honour, week: WeekOfPlay, names: Names) -> str:
    who = name(_, names.get(week.person_id))
    match honour:
        case Honour.NEWCOMER:
            return _("🌱 Newcomer: {name}, with {points} points", name=who, points=week.points)
        case Honour.IMPROVED:
            return _("📈 {name} beat their last week by {gain}", name=who, gain=week.gain)
        case Honour.HARDEST:
            return _("🧠 {name} cracked {hand}", name=who, hand=cards_text(week.hardest or ()))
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
