"""A run in the private chat. The verdict on one hand and the deal of the next are one message."""

from dataclasses import dataclass, replace

from bot.chat.outgoing.buttons import Key
from bot.chat.outgoing.messages import Button, Kind
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.chat.views import deals, notices
from bot.game.keypad import is_key
from bot.game.run import EndedHand, Run, RunTurn
from bot.play import runs, tables
from bot.play.course import Course
from bot.play.refusals import Refused
from bot.text import verdicts
from bot.text.feedback import draft, feedback
from bot.text.markup import level_name, lines


@dataclass(frozen=True, slots=True)
class RunInChat:
    """A request, and the run that it is about."""

    request: Request
    course: Course
    run: Run

    @classmethod
    async def current(cls, request: Request) -> "RunInChat | None":
        """The run that the private chat's answers are for."""
        found = await _current(request.context)
        return cls(request, *found) if found else None

    @classmethod
    async def live(cls, request: Request) -> "RunInChat | None":
        """The current run, if it has a hand to play."""
        playing = await cls.current(request)
        return playing if playing and playing.is_live else None

    @classmethod
    async def with_round(cls, request: Request, round_id: int) -> "RunInChat | None":
        """The run in which these keys still work. If it was paused, the chat goes back to it."""
        context, person = request.context, request.in_private
        run = await context.store.runs.with_round(person.id, round_id) if person else None
        course = run and await runs.course_of(context, run)
        if not (run and course and course.is_live(run, request.at)):
            return None
        await _switch_to(context, run)
        return cls(request, course, replace(run, in_chat=True))

    @property
    def is_live(self) -> bool:
        return self.course.is_live(self.run, self.request.at)

    async def hear(self, text: str, *, is_command: bool) -> bool:
        """Whether it is an answer. Nobody else is here, so all arithmetic is."""
        request, run = self.request, self.run
        verdict = run.live.hand.check(text)
        if not verdict and run.previous and run.previous.check(text):
            raise Refused(notices.HAND_IS_OVER)
        if is_answer := bool(verdict or verdict.is_arithmetic or is_command):
            await self._show(
                await runs.answer(request.context, self.course, run, verdict, request.at)
            )
        return is_answer

    async def press(self, key: str) -> None:
        request, course, run = self.request, self.course, self.run
        if key == Key.HINT:
            request.is_alert = True
            await self._show(await runs.hint(request.context, course, run))
        elif key == Key.PASS:
            await self.pass_hand()
        elif is_key(key, run.live.hand.cards):
            drafted, turn = await runs.press_key(request.context, course, run, key, request.at)
            heading = draft(request.language, drafted.draft) if drafted.is_complete else None
            await self._show(turn, heading)
        else:
            raise Refused(notices.STALE_BUTTON)

    async def pass_hand(self) -> None:
        request, run = self.request, self.run
        if run.played and request.at <= run.live.dealt_at and not request.is_press:  # sent twice
            raise Refused(notices.HAND_IS_OVER)
        await self._show(await runs.pass_hand(request.context, self.course, run, request.at))

    async def forfeit_if_peeked(self) -> None:
        await self._show(await runs.forfeit_if_peeked(self.request.context, self.course, self.run))

    async def show_again(self) -> None:
        await _send_state(self.request.context, self.course, self.run)

    async def pause(self) -> None:
        await self.request.context.change_chat(run=None)
        await self.request.tell("Put aside. Its keys or its command go on with it.")

    async def _show(self, turn: RunTurn, heading: str | None = None) -> None:
        request, round_ = self.request, self.run.live
        if turn.feedback is not None:
            text = feedback(request.language, turn.feedback, round_.hand.rules.target)
            await request.say(lines(heading, text))
        elif turn.ended:
            request.context.outbox.withdraw(request.context.chat.id, round_.id)
            await _send_state(request.context, self.course, turn.run, turn.ended)


async def follow(context: ChatContext, taken: runs.RunTakenUp) -> None:
    """Turn the private chat to the run. Only a run with a hand displaces another, or a game."""
    course, run, is_free = taken.course, taken.run, not (await context.table()).is_busy
    if not course.is_live(run, context.now):
        current = await _current(context)
        is_free &= not (current and current[0].is_live(current[1], context.now))
    if is_free or (run.in_chat and course.is_live(run, context.now)):
        await _switch_to(context, run)
    if run.in_chat:
        await _send_state(context, course, run)


async def _current(context: ChatContext) -> tuple[Course, Run] | None:
    chat = context.chat
    run = await context.store.runs.get(*chat.run, chat.id) if chat.run else None
    course = run and await runs.course_of(context, run)
    return (course, replace(run, in_chat=True)) if run and course else None


async def _switch_to(context: ChatContext, run: Run) -> None:
    """A private chat plays one thing at a time."""
    await tables.stop(context, context.room)
    await context.change_chat(run=(run.course, run.key))


async def _send_state(
    context: ChatContext, course: Course, run: Run, ended: EndedHand | None = None
) -> None:
    _, view = context.language, context.bot.features.courses[type(course)]
    if course.is_live(run, context.now):
        level = run.live.hand.level
        terms = [*view.terms(context.reader, course, run), level_name(_, level) if level else ""]
        message = deals.in_run(_, run.live, terms, with_picture=context.chat.pictures)
        context.outbox.withdraw(context.chat.id, run.live.id)  # if it is shown again
    else:
        message = await view.without_hand(context.reader, course, run, context.store)
        message = replace(message, kind=Kind.RESULT)
    if ended:  # it gets no tag, since a verdict is never withdrawn
        verdict = verdicts.verdict(_, ended, shows_solution=course.shows_solutions)
        await context.send(replace(message, html=lines(verdict, "", message.html)))
        return
    if address := context.bot.links.to_page(f"{course.name}-{course.key}"):
        offer = Button(_("🃏 Play at the card table"), web_app=address)
        message = replace(message, keyboard=(*message.keyboard, (offer,)))
    await context.send(message, run.round.id if run.round else None)
