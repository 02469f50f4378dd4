"""/sprint."""

from dataclasses import dataclass

from bot.chat.feature import ChatFeature, Route
from bot.chat.outgoing.messages import Again, Button, Job, Kind, Message, Rendered
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.chat.views import CourseView, Reader
from bot.engine.slow import SlowWork
from bot.features.race.play import RacerFinished
from bot.features.race.storage import SPRINT
from bot.features.sprint import play
from bot.features.sprint.result import caption, draw
from bot.game.run import Run
from bot.storage.database import Database, Store
from bot.text.feedback import minutes_left, missed_hands
from bot.text.language import Language, load_languages, translatable
from bot.text.markup import lines


@dataclass(frozen=True)
class SprintPicture(Job):
    name = "sprint"
    language: str
    result: play.Result

    async def render(self, html: str, slow: SlowWork, database: Database) -> Rendered:
        _ = load_languages().closest(self.language)
        return Rendered(html, await slow.in_process(draw, _, self.result))


class SprintView(CourseView[play.Sprint]):
    def terms(self, reader: Reader, course: play.Sprint, run: Run) -> list[str]:
        _, left = reader.language, minutes_left(course.race.ends_at - reader.now)
        return [_("Sprint: {time} left", time=left), _.format("✓ {}", run.solved)]

    def advice(self, reader: Reader, run: Run) -> str | None:
        _ = reader.language
        return (
            None if run.played else _("A pass or a hint costs {count} s.", count=play.SECONDS_LOST)
        )

    async def way_back(self, _: Language, course: play.Sprint, run: Run, store: Store) -> None:
        """Stopping ends it, and its result follows."""

    async def without_hand(
        self, reader: Reader, course: play.Sprint, run: Run, store: Store
    ) -> Message:
        _ = reader.language
        return Message(_("The sprint is over."))


async def sprint(request: Request, argument: str) -> None:
    _, context = request.language, request.context
    if person := request.in_private:
        await play.begin(context, person, in_chat=True)
        return
    button = Button(_("Sprint"), url=context.bot.links.to_chat("sprint"))
    html = _("⚡ Three minutes against the clock. Sprint in private.")
    await request.reply(Message(html, keyboard=((button,),)))


async def announce_result(context: ChatContext, own: RacerFinished) -> None:
    if own.race.course != SPRINT:
        return
    _, result = context.language, await play.result_of(context.store, own.race, own.run)
    html = lines(
        caption(_, result), *missed_hands(_, [own.race.hands[at] for at in own.run.misses])
    )
    again = Again("sprint").button(_("Play again"))
    await context.send(Message(html, Kind.RESULT, ((again,),), SprintPicture(_.code, result)))


_SPRINT = Route(sprint, translatable("three minutes against the clock"), is_offered=True)
FEATURE = ChatFeature(
    listeners={RacerFinished: announce_result},
    commands={"sprint": _SPRINT},
    links={"sprint": _SPRINT},
    courses={play.Sprint: SprintView()},
)
