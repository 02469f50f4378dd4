"""/daily and /top daily."""

import re

from telegram import InlineQuery

from bot.chat.feature import ChatFeature, Route, ScheduledGame
from bot.chat.outgoing.messages import Button, InlineAnswer, Message
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.chat.views import notices
from bot.features.daily import posts, reminders, views, wording
from bot.features.daily.play import POST_TIMER, Daily, play, play_day
from bot.features.daily.storage import DailyQueries
from bot.game.calendar import day_in
from bot.play.racing import Membership
from bot.play.refusals import Refused
from bot.play.scores import add_member, note_presence
from bot.storage.store import Store
from bot.text.language import Language, translatable
from bot.text.markup import plain
from bot.text.typed import is_word

_FROM_A_POST = re.compile(r"([0-9]{1,6})_([0-9]{1,18})")  # its day, and minus its group's id
_WORDS = translatable("daily|today")


async def daily(request: Request, key: str) -> None:
    if (person := request.in_private) is None:
        await posts.post_or_point(request)
        return
    context, day = request.context, None
    if found := _FROM_A_POST.fullmatch(key):
        key, day = found[1], await _count_in_group(request, -int(found[2]))
    try:
        if day is not None and str(day) == key:
            await play_day(context, person, day)
        else:
            await play(context, person, key, in_chat=True)
    except Refused as refused:
        refused.add_note(views.next_hands(context.reader))
        raise


async def _group_in(store: Store, key: str, person_id: int) -> int | None:
    found = _FROM_A_POST.fullmatch(key)
    return -int(found[2]) if found else None


async def _count_in_group(request: Request, group_id: int) -> int | None:
    """A member counts in the group from now on, and plays by its date, which this returns."""
    context, person_id, membership = request.context, request.sender_id, request.membership
    is_member = membership is Membership.MEMBER
    if is_member or membership is Membership.OUTSIDER:
        await note_presence(context, group_id, person_id, is_present=is_member)
    if is_member or await context.store.members.was_seen(group_id, person_id):
        await add_member(context, group_id, person_id)
        return day_in(context.now, (await context.store.profiles.get(group_id)).time_zone)
    await request.tell("I can't see you in that group. Send /daily there to be on its board.")
    return None


async def share(context: ChatContext, query: InlineQuery, _: Language) -> InlineAnswer | None:
    """It has today's squares, or before any play just the invitation."""
    if not is_word(query.query, _WORDS):
        return None
    store, person_id = context.store, query.from_user.id
    tries = await DailyQueries(store.transaction).tries_of(person_id)
    day = max([day_in(context.now, context.profile.time_zone), *tries])
    run = await store.runs.get(Daily.name, str(day), person_id)
    html = wording.title(_, day)
    if run and run.played:
        html = wording.shareable(_, day, run, await store.people.streak(person_id))
    button = Button(_("Play today's hands"), url=context.bot.links.to_game("daily"))
    title, _break, rest = plain(html).partition("\n")
    return InlineAnswer(query.id, title, Message(html, keyboard=((button,),)), rest or None)


async def show_board(request: Request, argument: str) -> None:
    context, store = request.context, request.context.store
    if context.chat.is_private:
        raise Refused(notices.GROUPS_ONLY)
    day = day_in(context.now, context.profile.time_zone)
    tries = await DailyQueries(store.transaction).in_group(day, context.chat.id)
    names = await store.people.names([each.person_id for each in tries[: views.LINES_SHOWN]])
    board = views.group_board(
        request.language, context.bot.links, context.chat.id, day, tries, names
    )
    await request.reply(board)


FEATURE = ChatFeature(
    commands={"daily": Route(daily, translatable("today's three hands"), is_offered=True)},
    links={"daily": Route(daily, for_members_of=_group_in)},
    buttons={views.Remind: Route(reminders.choose)},
    timers={POST_TIMER: posts.edit, reminders.REMINDER_TIMER: reminders.on_timer},
    courses={Daily: views.DailyView()},
    scheduled_games={"daily": ScheduledGame(posts.post_on_schedule, _WORDS, has_notice=False)},
    boards={_WORDS: show_board},
    on_inline=share,
)
