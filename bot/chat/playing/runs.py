"""A run in the private chat. The verdict on one hand and the deal of the next are one message."""

from dataclasses import dataclass, replace

from bot.chat import views
from bot.chat.outgoing.messages import Key, Kind, Message
from bot.chat.playing import notices
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.game import round
from bot.game.moves import might_be_move
from bot.game.round import Stepped, is_key
from bot.game.run import Run, RunTurn
from bot.play import runs, tables
from bot.play.refusals import Refused
from bot.play.runs import Course
from bot.text.feedback import draft, feedback, forfeit_note, verdict
from bot.text.markup import level_name, lines


@dataclass(frozen=True, slots=True)
class RunInChat:
    """This joins a request to the run that it is about, and plays the request in that run."""

    request: Request
    course: Course
    run: Run

    @classmethod
    async def current(cls, request: Request) -> "RunInChat | None":
        """Find the run that the private chat's answers are for."""
        found = await _current(request.context)
        return cls(request, *found) if found else None

    @classmethod
    async def live(cls, request: Request) -> "RunInChat | None":
        """Find the current run, if it has a hand to play."""
        playing = await cls.current(request)
        return playing if playing and playing.is_live else None

    @classmethod
    async def for_a_move(cls, request: Request) -> "RunInChat | None":
        """Find the current run, if it has a hand to play or has moved on at the card table."""
        playing = await cls.current(request)
        return playing if playing and (playing.is_live or playing.run.is_ahead_of_chat) else None

    @classmethod
    async def with_round(cls, request: Request, round_id: int) -> "RunInChat | None":
        """Find the run in which this round is live, and turn the chat back to it if paused."""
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
        """Play the text if it is an answer, as all arithmetic is here, and return whether so."""
        context, run = self.request.context, self.run
        if run.is_ahead_of_chat:
            if is_move := is_command or might_be_move(text):
                await self.catch_up()
            return is_move
        judged = round.judge(run.live, text)
        if isinstance(judged, Stepped):
            await self._show(runs.take_step(context, run, judged))
            return True
        if not judged and run.previous and run.previous.check(text):
            raise Refused(notices.HAND_IS_OVER)
        if is_answer := bool(judged or judged.is_arithmetic or is_command):
            await self._show(await runs.answer(context, self.course, run, judged, self.request.at))
        return is_answer

    async def press(self, key: str) -> None:
        request, course, run = self.request, self.course, self.run
        if run.is_ahead_of_chat:
            await self.catch_up()
        elif key == Key.HINT:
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
        if run.is_ahead_of_chat:
            await self.catch_up()
            return
        if run.played and request.at <= run.live.dealt_at and not request.is_press:  # sent twice
            raise Refused(notices.HAND_IS_OVER)
        await self._show(await runs.pass_hand(request.context, self.course, run, request.at))

    async def forfeit_if_peeked(self) -> None:
        if not self.run.is_ahead_of_chat:
            turn = await runs.forfeit_if_peeked(self.request.context, self.course, self.run)
            await self._show(turn)

    async def catch_up(self) -> None:
        """Show where the run stands, since no move is taken for a hand that the chat lacks."""
        _ = self.request.language
        await self.show_again(_("You played on at the card table. This is where you are now:"))

    async def show_again(self, heading: str | None = None) -> None:
        context = self.request.context
        run = replace(self.run.resumed(context.now), in_chat=True)
        run = await runs.deal_next(context, self.course, run)
        await _send_state(context, self.course, run, heading)

    async def pause(self) -> None:
        context, course = self.request.context, self.course
        await context.change_chat(run=None)
        await course.stop(context)
        view = context.bot.features.courses[type(course)]
        if html := await view.way_back(self.request.language, course, self.run, context.store):
            await self.request.say(html)

    async def _show(self, turn: RunTurn, heading: str | None = None) -> None:
        request, round_ = self.request, self.run.live
        if turn.feedback is not None:
            text = feedback(request.language, turn.feedback, round_.hand.rules.target)
            await request.say(lines(heading, text))
        elif turn.ended:
            context, course = request.context, self.course
            context.outbox.withdraw(context.chat.id, round_.id)
            text = verdict(context.language, turn.ended, shows_solution=course.shows_solutions)
            await _send_state(context, course, turn.run, text)


async def follow(context: ChatContext, taken: runs.RunTakenUp) -> None:
    """Turn the private chat to the run, if the chat is idle or the run has a hand to play there."""
    course, run = taken.course, taken.run
    if (run.in_chat and course.is_live(run, context.now)) or await _is_idle(context):
        await _switch_to(context, run)
    if run.in_chat:
        await _send_state(context, course, run)


async def _is_idle(context: ChatContext) -> bool:
    if (await context.table()).is_busy:
        return False
    if found := await _current(context):
        course, run = found
        return not (course.is_live(run, context.now) and run.was_in_chat)
    return True


async def _current(context: ChatContext) -> tuple[Course, Run] | None:
    """Load the chat's run. It is marked as in the chat unless the card table has moved it on."""
    chat = context.chat
    run = await context.store.runs.get(*chat.run, chat.id) if chat.run else None
    course = run and await runs.course_of(context, run)
    return (course, replace(run, in_chat=not run.is_ahead_of_chat)) if run and course else None


async def _switch_to(context: ChatContext, run: Run) -> None:
    """A private chat plays one thing at a time."""
    await tables.stop(context, context.room)
    await context.change_chat(run=(run.course, run.key))


async def _send_state(
    context: ChatContext, course: Course, run: Run, heading: str | None = None
) -> None:
    _, view = context.language, context.bot.features.courses[type(course)]
    to_the_table = views.to_the_table(_, context.bot.links, f"{course.name}-{course.key}")
    if course.is_live(run, context.now):
        level = run.live.hand.level
        terms = [*view.terms(context.reader, course, run), level_name(_, level) if level else ""]
        notes = [forfeit_note(_, run) or view.advice(context.reader, run)]
        keys = views.keypad(_, run.live, may_pass=True)
        message = views.deal(_, run.live, terms, notes, keys, with_picture=context.chat.pictures)
        context.outbox.withdraw(context.chat.id, run.live.id)  # if it is shown again
    else:
        message = await view.without_hand(context.reader, course, run, context.store)
        message = replace(message, kind=Kind.RESULT)
    if heading:  # it gets no tag, since a verdict is never withdrawn
        keyboard = message.keyboard + (to_the_table if message.kind is Kind.DEAL else ())
        html = lines(heading, "", message.html)
        await context.send(replace(message, html=html, keyboard=keyboard))
    else:
        keyboard = (*message.keyboard, *view.offers(context.reader), *to_the_table)
        await context.send(replace(message, keyboard=keyboard), run.round_id)


async def hint_for_live_hand(request: Request) -> None:
    """Give a hint for the run's hand or, if there is no run, for the table's."""
    if playing := await RunInChat.for_a_move(request):
        await playing.press(Key.HINT)
        return
    context, _ = request.context, request.language
    table = await context.table()
    if table.round is None:
        raise Refused(notices.without_a_hand(table))
    if table.mode.takes_claims:
        raise Refused("A hand from a real deck has no hints.")
    if person := request.in_private:
        turn = await tables.hint(context, context.room, person)
        assert turn.feedback
        await request.say(feedback(_, turn.feedback, table.round.hand.rules.target))
    else:  # in a message, everyone else would get it for nothing
        button = Key(table.round.id, Key.HINT).button(_("Hint"))
        html = _("Tap for a hint that only you can see.")
        await request.reply(Message(html, keyboard=((button,),)))
