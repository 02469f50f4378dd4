"""/stats: a player's figures, as a card with a caption."""

from dataclasses import dataclass

from bot.chat.feature import ChatFeature, Route
from bot.chat.outgoing.buttons import Drills
from bot.chat.outgoing.messages import Job, Message, Rendered
from bot.chat.playing.request import Request
from bot.chat.views import notices
from bot.engine.slow import SlowWork
from bot.features.stats import views
from bot.features.stats.chart import Figure, draw_card
from bot.game.people import Person
from bot.game.progress import AtLevel
from bot.game.record import total
from bot.play.context import Context
from bot.play.progress import daily_streak, progress_of
from bot.play.refusals import Refused
from bot.storage.database import Database
from bot.text.language import ENGLISH, translatable


@dataclass(frozen=True)
class ChartJob(Job):
    name = "chart"
    skills: tuple[float, ...]
    levels: tuple[AtLevel, ...]
    language: str = ENGLISH
    title: Figure = ("make24", "")
    figures: tuple[Figure, ...] = ()

    async def render(self, html: str, slow: SlowWork, database: Database) -> Rendered:
        given = self.language, self.title, self.figures, self.skills, self.levels
        return Rendered(html, await slow.in_process(draw_card, *given))


async def statistics(request: Request, argument: str) -> None:
    context, _, person = request.context, request.language, request.quoted_person or request.person
    if person is None:
        raise Refused(notices.ANONYMOUS)
    if context.chat.is_private:
        stats = await _over_all_games(context, person)
    else:
        stats = await _in_group(context, person, context.chat.id, person.id == request.sender_id)
    card = None
    if (progress := stats.progress) and progress.tried:
        title, figures = (stats.name, views.scope(_, stats)), views.figures(_, stats, progress)
        card = ChartJob(progress.skills, tuple(progress.levels.values()), _.code, title, figures)
    keyboard = ((Drills().button(_("🎯 Drill one technique")),),) if stats.is_private else ()
    await request.reply(Message(views.caption(_, stats), keyboard=keyboard, job=card))


async def _in_group(
    context: Context, person: Person, group_id: int, is_own: bool
) -> views.Statistics:
    record = await context.store.scores.record(group_id, person.id)
    return views.Statistics(
        person.name,
        total([record, await context.store.history.bests(person.id, group_id)]),
        await context.store.honours.titles_of(person.id, group_id),
        await progress_of(context, person.id, group_id) if is_own else None,
        best_sprint=await context.store.sprints.best(person.id) if is_own else 0,
    )


async def _over_all_games(context: Context, person: Person) -> views.Statistics:
    store = context.store
    records, rated = (
        await store.scores.records_of(person.id),
        await store.people.ratings([person.id]),
    )
    in_groups = (record for chat_id, record in records.items() if chat_id != person.id)
    mastery = await store.history.mastery(person.id)
    return views.Statistics(
        person.name,
        total([*in_groups, await store.history.bests(person.id, None)]),
        await store.honours.titles_of(person.id, None),
        await progress_of(context, person.id),
        is_private=True,
        rating=rated[person.id].shown if rated else None,
        streak=await daily_streak(context, person.id),
        mastered=[technique for technique, at in mastery.items() if at.is_mastered],
        best_sprint=await store.sprints.best(person.id),
    )


FEATURE = ChatFeature(commands={"stats": Route(statistics, translatable("your progress"))})
