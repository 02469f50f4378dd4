"""The daily in a group: its one post a day, which is edited as members finish, and its board."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.outgoing.messages import Button, Keyboard, Kind, Message
from bot.chat.playing import notices
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.chat.routing.sending import Delivered
from bot.features.boards.chat import table_of
from bot.features.daily.play import LEVELS, SECONDS_TO_MERGE, title
from bot.features.daily.storage import COURSE, DailyQueries, Post, Try
from bot.game.calendar import day_in
from bot.game.scoring import Line, placed
from bot.play.people import add_member
from bot.play.refusals import Refused
from bot.storage.events import Timer
from bot.text.feedback import squares
from bot.text.language import Language
from bot.text.markup import dotted, lines, more

_SECONDS_TO_ARRIVE = 300  # after which a post that was never sent is given up
_LINES_SHOWN = 30


async def post_or_point(request: Request) -> None:
    """Make today's post, or point to it if there is one. A button leads straight to the hands."""
    context = request.context
    if request.person:
        await add_member(context, context.chat.id, request.person.id)
    if request.is_press:
        request.opens = _link(context, day_in(context.now, context.profile.time_zone))
        return
    if (post := await todays_post(context)) is None:
        await make_post(context)
        return
    _ = request.language
    html = _("Today's hands are posted already. /top daily has the results.")
    quoted = post.message_id if post.topic == context.room.topic else None
    await request.reply(Message(html, keyboard=_play_button(context, _, post.day), reply_to=quoted))


async def show_board(request: Request, argument: str) -> None:
    """Unlike the post, the board lists those who have yet to finish."""
    if request.context.chat.is_private:
        raise Refused(notices.GROUPS_ONLY)
    _ = request.language
    context = request.context
    day = day_in(context.now, context.profile.time_zone)
    tries = await DailyQueries(context.store).in_group(day, context.chat.id)
    rows = await _rows(context, _, tries) or [_("Nobody here has played today's hands yet.")]
    html = lines(title(_, day), *rows)
    await request.reply(Message(html, keyboard=_play_button(context, _, day)))


async def on_delivered(context: ChatContext, delivered: Delivered) -> None:
    """A post that has been deleted is forgotten, so that /daily can make another."""
    queries = DailyQueries(context.store)
    kind, _, day = delivered.subject.partition(":")
    post = await queries.post(context.chat.id, int(day)) if kind == COURSE else None
    if post and delivered.message_id is None:
        await queries.forget_post(post)
    elif post and post.message_id is None:
        queries.save(replace(post, message_id=delivered.message_id))


async def edit(context: ChatContext, timer: Timer) -> None:
    """Bring a post up to date. One that has yet to be sent is tried again shortly."""
    post = await DailyQueries(context.store).post(context.chat.id, int(timer.payload or 0))
    if post and post.message_id:
        context.outbox.withdraw(post.chat_id, post.message_id)
        message = replace(await _content(context, post.day), kind=Kind.NEWS, edits=post.message_id)
        await context.send(message, post.message_id)
    elif post and context.now < post.posted_at + _SECONDS_TO_ARRIVE:
        context.store.timers.set(replace(timer, due_at=context.now + SECONDS_TO_MERGE))


async def todays_post(context: ChatContext) -> Post | None:
    day = day_in(context.now, context.profile.time_zone)
    post = await DailyQueries(context.store).post(context.chat.id, day)
    is_lost = post and not post.message_id and context.now >= post.posted_at + _SECONDS_TO_ARRIVE
    return None if is_lost else post


async def make_post(context: ChatContext) -> None:
    day = day_in(context.now, context.profile.time_zone)
    DailyQueries(context.store).save(Post(context.chat.id, day, context.room.topic, context.now))
    await context.send(await _content(context, day))


async def _content(context: ChatContext, day: int) -> Message:
    _ = context.language
    tries = await DailyQueries(context.store).in_group(day, context.chat.id)
    rows = await _rows(context, _, [made for made in tries if len(made.times or ()) == len(LEVELS)])
    invitation = _(
        "Three hands, the same for everyone. You play them in private, and their points count on"
        " this group's board."
    )
    html = lines(title(_, day), invitation, "" if rows else None, *rows)
    return Message(html, Kind.RESULT, _play_button(context, _, day), subject=f"{COURSE}:{day}")


async def _rows(context: ChatContext, _: Language, tries: Sequence[Try]) -> list[str]:
    """The tries must come best first."""
    top, rest = tries[:_LINES_SHOWN], tries[_LINES_SHOWN:]
    names = await context.store.people.names([made.person_id for made in top])
    scores = [Line(made.person_id, names.get(made.person_id), made.points or 0) for made in top]
    rows = zip(table_of(_, placed(scores)), top, strict=True)
    shown = [dotted(row, squares(made.times or (), len(LEVELS))) for row, made in rows]
    return [*shown, more(_, len(rest))] if rest else shown


def _play_button(context: ChatContext, _: Language, day: int) -> Keyboard:
    return ((Button(_("Play today's hands"), url=_link(context, day)),),)


def _link(context: ChatContext, day: int) -> str:
    return context.bot.links.to_chat(f"daily-{day}_{-context.chat.id}")
