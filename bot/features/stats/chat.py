"""/stats: a player's figures, and their progress as a picture."""

from dataclasses import dataclass

from bot.chat.feature import ChatFeature, Route
from bot.chat.outgoing.buttons import Drills
from bot.chat.outgoing.messages import Job, Keyboard, Message, Rendered
from bot.chat.playing.request import Request
from bot.chat.views import notices
from bot.engine.slow import SlowWork
from bot.features.stats import views
from bot.features.stats.chart import draw_chart
from bot.game.progress import AtLevel
from bot.game.record import Record, total
from bot.play.progress import daily_streak, progress_of
from bot.play.refusals import Refused
from bot.storage.database import Database
from bot.text.language import translatable


@dataclass(frozen=True)
class ChartJob(Job):
    name = "chart"
    skills: tuple[float, ...]
    levels: tuple[AtLevel, ...]

    async def render(self, html: str, slow: SlowWork, database: Database) -> Rendered:
        return Rendered(html, await slow.in_thread(draw_chart, self.skills, self.levels))


async def statistics(request: Request, argument: str) -> None:
    context, _, person = request.context, request.language, request.quoted_person or request.person
    if person is None:
        raise Refused(notices.ANONYMOUS)
    records = await context.store.scores.records_of(person.id)
    here = records.pop(context.chat.id, Record())
    rated = await context.store.people.ratings([person.id])
    rating, is_own = rated[person.id].shown if rated else None, person.id == request.sender_id
    progress = await progress_of(context, person.id, context.room.group_id)
    keyboard: Keyboard = ()
    if context.chat.is_private:
        in_groups, streak = total(records.values()), await daily_streak(context, person.id)
        mastery = await context.store.history.mastery(person.id)
        mastered = [technique for technique, at in mastery.items() if at.is_mastered]
        html = views.in_private(_, person.name, in_groups, rating, progress, streak, mastered)
        keyboard = ((Drills().button(_("🎯 Drill one technique")),),)
    else:
        html = views.in_group(_, person.name, here, rating, progress, is_own=is_own)
    chart = ChartJob(progress.skills, tuple(progress.levels.values()))
    await request.reply(
        Message(html, keyboard=keyboard, job=chart if is_own and progress.tried else None)
    )


FEATURE = ChatFeature(commands={"stats": Route(statistics, translatable("your progress"))})
