"""A group's one post a day, which is edited as its members finish."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.outgoing.messages import Button, Keyboard, Kind, Message
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.chat.routing.sending import Delivered
from bot.chat.views import table_of
from bot.features.daily import wording
from bot.features.daily.play import LEVELS, SECONDS_TO_MERGE
from bot.features.daily.storage import COURSE, DailyQueries, Post, Try
from bot.game.calendar import day_in
from bot.game.people import Names
from bot.game.scoring import Line, placed
from bot.play.links import Links
from bot.play.people import add_member
from bot.storage.events import Timer
from bot.text.language import Language
from bot.text.markup import dotted, lines, more

_SECONDS_TO_ARRIVE = 300  # after which a post that was never sent is given up

LINES_SHOWN = 30


async def post_or_point(request: Request) -> None:
    context = request.context
    if request.person:
        await add_member(context, context.chat.id, request.person.id)
    post = await todays_post(context)
    if post is None:
        await make_post(context)
        return
    pointer = pointer_to(request.language, context.bot.links, post)
    await request.reply(
        replace(pointer, reply_to=post.message_id if post.topic == context.room.topic else None)
    )


async def on_delivered(context: ChatContext, delivered: Delivered) -> None:
    """A post that has been deleted is forgotten, so that /daily can make another."""
    kind, _, day = delivered.subject.partition(":")
    post = await _queries(context).post(context.chat.id, int(day)) if kind == COURSE else None
    if post and delivered.message_id is None:
        await _queries(context).forget_post(post)
    elif post and post.message_id is None:
        _queries(context).save_post(replace(post, message_id=delivered.message_id))


async def edit(context: ChatContext, timer: Timer) -> None:
    post = await _queries(context).post(context.chat.id, int(timer.payload or 0))
    if post and post.message_id:
        context.outbox.withdraw(post.chat_id, post.message_id)
        message = replace(await _content(context, post), kind=Kind.NEWS, edits=post.message_id)
        await context.send(message, post.message_id)
    elif post and context.now < post.posted_at + _SECONDS_TO_ARRIVE:
        context.store.timers.set(replace(timer, due_at=context.now + SECONDS_TO_MERGE))


async def todays_post(context: ChatContext) -> Post | None:
    day = day_in(context.now, context.profile.time_zone)
    post = await _queries(context).post(context.chat.id, day)
    is_lost = post and not post.message_id and context.now >= post.posted_at + _SECONDS_TO_ARRIVE
    return None if is_lost else post


async def make_post(context: ChatContext) -> None:
    day = day_in(context.now, context.profile.time_zone)
    post = Post(context.chat.id, day, context.room.topic, context.now)
    _queries(context).save_post(post)
    await context.send(await _content(context, post))


async def _content(context: ChatContext, post: Post) -> Message:
    tries = await _queries(context).in_group(post.day, post.chat_id)
    finished = [it for it in tries if len(it.times or ()) == len(LEVELS)]
    names = await context.store.people.names([it.person_id for it in finished[:LINES_SHOWN]])
    message = post_message(context.language, context.bot.links, post, finished, names)
    return replace(message, kind=Kind.RESULT, subject=f"{COURSE}:{post.day}")


def _queries(context: ChatContext) -> DailyQueries:
    return DailyQueries(context.store)


def post_message(
    _: Language, links: Links, made: Post, tries: Sequence[Try], names: Names
) -> Message:
    invitation = _("Three hands, the same for everyone. You play them in private, with one try.")
    html = lines(
        wording.title(_, made.day), invitation, *([""] if tries else []), *_rows(_, tries, names)
    )
    return Message(html, keyboard=_play_button(_, links, made.chat_id, made.day))


def pointer_to(_: Language, links: Links, made: Post) -> Message:
    html = _("Today's hands are posted already. /top daily has the results.")
    return Message(html, keyboard=_play_button(_, links, made.chat_id, made.day))


def group_board(
    _: Language, links: Links, chat_id: int, day: int, tries: Sequence[Try], names: Names
) -> Message:
    rows = _rows(_, tries, names) or [_("Nobody here has played today's hands yet.")]
    return Message(
        lines(wording.title(_, day), *rows), keyboard=_play_button(_, links, chat_id, day)
    )


def _rows(_: Language, tries: Sequence[Try], names: Names) -> list[str]:
    """The tries come best first."""
    top = tries[:LINES_SHOWN]
    places = placed([Line(it.person_id, names.get(it.person_id), it.points or 0) for it in top])
    rows = zip(table_of(_, places), top, strict=True)
    shown = [dotted(row, wording.squares(it.times or ())) for row, it in rows]
    return [*shown, more(_, len(tries) - len(top))] if tries[len(top) :] else shown


def _play_button(_: Language, links: Links, chat_id: int, day: int) -> Keyboard:
    return ((Button(_("Play today's hands"), url=links.to_chat(f"daily-{day}_{-chat_id}")),),)
