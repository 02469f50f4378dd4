"""A group's one post a day, which is edited as its members finish."""

from dataclasses import replace

from bot.chat.outgoing.messages import Kind, Message
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.chat.playing.schedule import count_turnout
from bot.chat.routing.sending import Delivered
from bot.features.daily import views
from bot.features.daily.play import LEVELS, SECONDS_TO_MERGE
from bot.features.daily.storage import COURSE, DailyQueries, Post
from bot.game.calendar import day_in
from bot.play.scores import add_member
from bot.storage.timers import Timer

_SECONDS_TO_ARRIVE = 300  # after which a post that was never sent is given up


async def post_or_point(request: Request) -> None:
    context = request.context
    if request.person:
        await add_member(context, context.chat.id, request.person.id)
    post = await _todays(context)
    if post is None:
        await _post(context)
        return
    pointer = views.pointer(request.language, context.bot.links, post)
    await request.reply(
        replace(pointer, reply_to=post.message_id if post.topic == context.room.topic else None)
    )


async def post_on_schedule(context: ChatContext) -> None:
    if await _todays(context):
        return
    day, queries = day_in(context.now, context.profile.time_zone), _queries(context)
    was_played = any([await queries.in_group(it, context.chat.id) for it in (day - 1, day)])
    is_judged = was_played or await queries.post(context.chat.id, day - 1)
    if not (is_judged and await count_turnout(context, COURSE, was_played=was_played)):
        await _post(context)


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


async def _todays(context: ChatContext) -> Post | None:
    day = day_in(context.now, context.profile.time_zone)
    post = await _queries(context).post(context.chat.id, day)
    is_lost = post and not post.message_id and context.now >= post.posted_at + _SECONDS_TO_ARRIVE
    return None if is_lost else post


async def _post(context: ChatContext) -> None:
    day = day_in(context.now, context.profile.time_zone)
    post = Post(context.chat.id, day, context.room.topic, context.now)
    _queries(context).save_post(post)
    await context.send(await _content(context, post))


async def _content(context: ChatContext, post: Post) -> Message:
    tries = await _queries(context).in_group(post.day, post.chat_id)
    finished = [it for it in tries if len(it.times or ()) == len(LEVELS)]
    names = await context.store.people.names([it.person_id for it in finished[: views.LINES_SHOWN]])
    message = views.post(context.language, context.bot.links, post, finished, names)
    return replace(message, kind=Kind.RESULT, subject=f"{COURSE}:{post.day}")


def _queries(context: ChatContext) -> DailyQueries:
    return DailyQueries(context.store.transaction)
