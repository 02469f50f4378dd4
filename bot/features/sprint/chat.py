"""The /sprint command, and a sprint's deals and result in the private chat."""

from bot.chat.feature import ChatFeature, Route
from bot.chat.outgoing.messages import Again, Button, Kind, Message
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.chat.views import CourseView, Reader, to_the_table
from bot.features.sprint.play import Sprint, SprintOver, begin
from bot.features.sprint.result import SECONDS_LOST, SprintPicture, caption, stakes
from bot.game.run import Run
from bot.storage.database import Store
from bot.text.feedback import minutes_left, missed_hands
from bot.text.language import Language, translatable
from bot.text.markup import dotted, lines
from bot.text.refusals import misread


class SprintView(CourseView[Sprint]):
    def terms(self, reader: Reader, sprint: Sprint, run: Run) -> list[str]:
        _ = reader.language
        left = minutes_left(sprint.ends_at - reader.now)
        return [_("Sprint: {time} left", time=left), _.format("✓ {}", run.solved)]

    def advice(self, reader: Reader, run: Run) -> str | None:
        _ = reader.language
        return None if run.played else _("A pass or a hint costs {count} s.", count=SECONDS_LOST)

    async def way_back(self, _: Language, sprint: Sprint, run: Run, store: Store) -> None:
        """There is no way back: stopping ends a sprint, and its result follows."""

    async def without_hand(self, reader: Reader, sprint: Sprint, run: Run, store: Store) -> Message:
        _ = reader.language
        return Message(_("The sprint is over."))


async def _on_command(request: Request, argument: str) -> None:
    _, context = request.language, request.context
    if argument:  # records compare, so every sprint is by the same rules
        raise misread(argument)
    if person := request.in_private:
        await begin(context, person, in_chat=True)
        return
    button = Button(_("Sprint"), url=context.bot.links.to_chat("sprint"))
    html = _("⚡ Three minutes against the clock. Sprint in private.")
    await request.reply(Message(html, keyboard=((button,),)))


async def _follow_link(request: Request, argument: str) -> None:
    """Whoever follows a shared link may only be looking, so the clock waits for their tap."""
    _ = request.language
    if request.in_private:
        start = (Again("sprint").button(_("Start now")),)
        keyboard = (start, *to_the_table(_, request.context.bot.links, "sprint"))
        title = dotted(_("⚡ <b>Sprint</b>"), _("Three minutes against the clock"))
        await request.reply(Message(lines(title, *stakes(_)), keyboard=keyboard))


async def _announce_result(context: ChatContext, over: SprintOver) -> None:
    _ = context.language
    html = lines(caption(_, over.result), *missed_hands(_, over.sprint.missed_by(over.run)))
    again = Again("sprint").button(_("Play again"))
    picture = SprintPicture(over.result, language=_.code)
    await context.send(Message(html, Kind.RESULT, ((again,),), picture))


_SPRINT = Route(
    _on_command,
    translatable("three minutes against the clock"),
    is_offered=True,
    words=translatable("sprint"),
    example="/sprint",
)
FEATURE = ChatFeature(
    listeners={SprintOver: _announce_result},
    commands={"sprint": _SPRINT},
    links={"sprint": Route(_follow_link)},
    courses={Sprint: SprintView()},
)
