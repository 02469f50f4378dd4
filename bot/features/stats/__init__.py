"""/stats: a player's figures, and their progress as a picture."""

from dataclasses import dataclass
from pathlib import Path

from bot.chat.outgoing.messages import Job, Message, Rendered
from bot.chat.playing.feature import Route
from bot.chat.playing.request import Request
from bot.chat.views import notices
from bot.chat.workshop import Workshop
from bot.features.stats import views, web
from bot.features.stats.chart import draw_chart
from bot.game.progress import AtLevel
from bot.game.record import Record, total
from bot.play.progress import daily_streak, progress_of
from bot.text.language import translatable
from bot.web.feature import WebFeature


@dataclass(frozen=True)
class ChartJob(Job):
    name = "chart"
    skills: tuple[float, ...]
    levels: tuple[AtLevel, ...]

    async def render(self, html: str, workshop: Workshop) -> Rendered:
        return Rendered(html, await workshop.draw(draw_chart, self.skills, self.levels))


async def statistics(request: Request, argument: str) -> None:
    context, _, player = request.context, request.language, request.quoted_player or request.player
    if player is None:
        await request.tell(notices.ANONYMOUS)
        return
    records = await context.store.scores.records_of(player.id)
    here, rating = (
        records.pop(context.chat.id, Record()),
        await context.store.players.rating(player.id),
    )
    progress, is_own = await progress_of(context, player.id), player.id == request.sender_id
    if context.chat.is_private:
        in_groups, streak = total(records.values()), await daily_streak(context, player.id)
        html = views.in_private(_, player.name, in_groups, rating, progress, streak)
    else:
        html = views.in_group(_, player.name, here, rating, progress, is_own=is_own)
    chart = ChartJob(progress.skills, tuple(progress.levels.values()))
    await request.reply(Message(html, job=chart if is_own and progress.tried else None))


FEATURE = WebFeature(
    commands={"stats": Route(statistics, translatable("your progress"))},
    page=Path(__file__).with_name("page"),
    endpoints=web.ENDPOINTS,
)
