"""A run in the private chat. The verdict on one hand and the deal of the next are one message."""

from dataclasses import dataclass, replace

from bot.chat.outgoing.buttons import Key
from bot.chat.outgoing.messages import Button, Kind
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.chat.playing.tables import announce
from bot.chat.views import deals, notices
from bot.game.keypad import is_key
from bot.game.people import Player
from bot.game.run import Ended, Run, Step
from bot.play import runs, tables
from bot.play.course import Course
from bot.text import verdicts
from bot.text.feedback import draft, feedback
from bot.text.markup import level_name, lines


@dataclass(frozen=True, slots=True)
class Playing:
    """A request, and the run that it is about."""

    request: Request
    course: Course
    run: Run

    @classmethod
    async def current(cls, request: Request) -> "Playing | None":
        """The run that the private chat's answers are for."""
        context = request.context
        if context.chat.run is None:
            return None
        return await cls._of(
            request, await context.store.runs.get(*context.chat.run, context.chat.id)
        )

    @classmethod
    async def live(cls, request: Request) -> "Playing | None":
        """The current run, if it has a hand to play."""
        playing = await cls.current(request)
        return playing if playing and playing.is_live else None

    @classmethod
    async def with_round(cls, request: Request, round_id: int) -> "Playing | None":
        """The run whose keys these are. One that was put aside is taken up again."""
        context = request.context
        if not context.chat.is_private:
            return None
        playing = await cls._of(
            request, await context.store.runs.with_round(context.chat.id, round_id)
        )
        if playing:
            await _clear_table(context)
            await context.change_chat(run=(playing.run.course, playing.run.key))
        return playing

    @classmethod
    async def _of(cls, request: Request, run: Run | None) -> "Playing | None":
        course = run and await course_of(request.context, run)
        return cls(request, course, replace(run, in_chat=True)) if run and course else None

    @property
    def is_live(self) -> bool:
        return self.run.round is not None and self.course.is_open(self.request.at)

    async def hear(self, text: str, *, is_command: bool) -> bool:
        """Whether it is an answer. Nobody else is here, so all arithmetic is."""
        request, run = self.request, self.run
        verdict = run.live.hand.check(text)
        if not verdict and run.previous and run.previous.check(text):
            await request.tell(notices.HAND_IS_OVER)
        elif verdict or verdict.is_arithmetic or is_command:
            await self._show(
                await runs.answer(request.context, self.course, run, verdict, request.at)
            )
        else:
            return False
        return True

    async def press(self, key: str) -> None:
        request, course, run = self.request, self.course, self.run
        if key == Key.HINT:
            request.is_alert = True
            await self._show(await runs.hint(request.context, course, run))
        elif key == Key.PASS:
            await self.pass_hand()
        elif is_key(key, run.live.hand.cards):
            drafted, step = await runs.press_key(request.context, course, run, key, request.at)
            await self._show(
                step, draft(request.language, drafted.draft) if drafted.is_complete else None
            )
        else:
            await request.tell(notices.STALE_BUTTON)

    async def pass_hand(self) -> None:
        request, run = self.request, self.run
        if run.played and request.at <= run.live.dealt_at and not request.is_press:  # sent twice
            await request.tell(notices.HAND_IS_OVER)
        else:
            await self._show(await runs.pass_hand(request.context, self.course, run, request.at))

    async def forfeit_if_peeked(self) -> None:
        if step := await runs.forfeit_if_peeked(self.request.context, self.course, self.run):
            await self._show(step)

    async def show_again(self) -> None:
        await send_state(self.request.context, self.course, self.run)

    async def put_aside(self) -> None:
        await self.request.context.change_chat(run=None)
        await self.request.tell("Put aside. Its keys or its command go on with it.")

    async def _show(self, step: Step, heading: str | None = None) -> None:
        request, round_ = self.request, self.run.live
        if step.feedback is not None:
            text = feedback(request.language, step.feedback, round_.hand.rules.target)
            await request.say(lines(heading, text))
        elif step.ended:
            await request.context.outbox.withdraw(request.context.chat.id, round_.id)
            await send_state(request.context, self.course, step.run, step.ended)


async def course_of(context: ChatContext, run: Run) -> Course | None:
    kinds = {kind.name: kind for kind in context.services.features.courses}
    return await kinds[run.course].load(context, run.key) if run.course in kinds else None


async def take_up(context: ChatContext, course: Course, player: Player, intro: str = "") -> None:
    """Begin or go on with a run in the private chat, and show where it stands."""
    await _clear_table(context)
    run = await runs.take_up(context, course, player, in_chat=True)
    await send_state(context, course, run, intro=intro)


async def resume(context: ChatContext, course: Course, run: Run) -> None:
    """Like `take_up`, for a run that has been read already."""
    await _clear_table(context)
    await context.change_chat(run=(run.course, run.key))
    await send_state(context, course, await runs.deal_next(context, course, run))


async def send_state(
    context: ChatContext, course: Course, run: Run, ended: Ended | None = None, intro: str = ""
) -> None:
    _, view = context.language, context.services.features.courses[type(course)]
    before = verdicts.verdict(_, ended, shows_solution=course.shows_solutions) if ended else intro
    if run.round and course.is_open(context.now):
        level = run.round.hand.level
        terms = [*view.terms(context, course, run), level_name(_, level) if level else ""]
        message = deals.in_run(_, run.round, terms, with_picture=context.chat.pictures)
        await context.outbox.withdraw(context.chat.id, run.round.id)  # if it is shown again
    else:
        message = replace(await view.without_hand(context, course, run), kind=Kind.RESULT)
    if (web_url := context.services.web_url) and not ended:
        address = f"{web_url}?start={course.name}-{course.key}"
        offer = Button(_("🃏 Play at the card table"), web_app=address)
        message = replace(message, keyboard=(*message.keyboard, (offer,)))
    html = lines(before, "", message.html) if before else message.html
    tag = run.round.id if run.round and not ended else None  # a verdict is never withdrawn
    await context.send(replace(message, html=html), tag)


async def _clear_table(context: ChatContext) -> None:
    """A private chat plays one thing at a time."""
    await announce(context, await tables.stop(context))
