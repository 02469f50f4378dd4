"""The daily hands: the invitation, a player's result and a group's."""

import re
from dataclasses import dataclass, replace
from urllib.parse import quote, urlencode

from telegram import InlineQuery

from bot.chat.feature import ChatFeature, Route
from bot.chat.outgoing.messages import (
    Again,
    Button,
    ButtonData,
    InlineAnswer,
    Kind,
    Message,
    YesOrNo,
)
from bot.chat.playing import notices
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.chat.routing.sending import Delivered
from bot.chat.views import CourseView, Reader
from bot.features.daily import posts, wording
from bot.features.daily.play import POST_TIMER, Daily, daily_streak, next_try_at, play, play_day
from bot.features.daily.storage import DailyQueries
from bot.game.calendar import DAY, HOUR, day_in, end_of_day, local_time
from bot.game.run import Run
from bot.play.people import Membership, add_member, note_presence
from bot.play.refusals import Refused
from bot.storage.database import Store
from bot.storage.events import Timer
from bot.text.language import Language, translatable
from bot.text.markup import lines, plain, zone_name
from bot.text.reading.words import is_word

REMINDER_TIMER = "reminder"
_HOUR_OF_DAY = 20
_LEAST_HOURS_APART = 20  # a change of zone must not bring two in a day

_FROM_A_POST = re.compile(r"([0-9]{1,6})_([0-9]{1,18})")  # its day, and minus its group's id
WORDS = translatable("daily|today")


@dataclass(frozen=True)
class Remind(ButtonData):
    prefix = "remind"
    choice: YesOrNo


class DailyView(CourseView[Daily]):
    def terms(self, reader: Reader, course: Daily, run: Run) -> list[str]:
        return [wording.hand_number(reader.language, run)]

    def advice(self, reader: Reader, run: Run) -> str | None:
        return None if run.played else f"<i>{' '.join(wording.stakes(reader.language))}</i>"

    async def without_hand(self, reader: Reader, course: Daily, run: Run, store: Store) -> Message:
        _, streak = reader.language, await DailyQueries(store).streak(run.person_id)
        queries, link = DailyQueries(store), reader.links.to_chat("daily")
        place, count = await queries.place(course.day, run.person_id, run.points)
        shareable = wording.shareable(_, course.day, run, streak)
        query = urlencode({"url": link, "text": plain(shareable)}, quote_via=quote)
        share = Button(_("Share"), url=f"https://t.me/share/url?{query}")
        standing = _("Place {place} of {count} so far today", place=place, count=count)
        html = lines(shareable, standing if run.points else None, next_hands(reader))
        remind = (Remind("yes").button(_("🔔 Remind me")),) if streak.last_day >= course.day else ()
        return Message(html, keyboard=((share, *remind),))


def next_hands(reader: Reader) -> str:
    _, zone = reader.language, zone_name(reader.time_zone)
    return _("New hands come at midnight, <code>{zone}</code> time (/timezone).", zone=zone)


def reminder_promise(_: Language) -> Message:
    html = _(
        "🔔 I'll remind you at 20:00 on any day that you haven't played, until your streak ends."
    )
    return Message(html, keyboard=((Remind("no").button(_("No more reminders")),),))


def reminder(reader: Reader, streak: int) -> Message:
    _ = reader.language
    days = _.plural("🔥 Streak: {n} day", "🔥 Streak: {n} days", streak)
    html = lines(days, _("Solve one of today's hands before midnight to keep it."))
    buttons = (
        Again("daily").button(_("Play today's hands")),
        Remind("no").button(_("No more reminders")),
    )
    return Message(html, keyboard=tuple((button,) for button in buttons))


async def choose(request: Request, pressed: Remind) -> None:
    context = request.context
    if not request.in_private:
        raise Refused(notices.STALE_BUTTON)
    if pressed.choice == "no":
        context.store.timers.set(Timer.in_room(context.room, REMINDER_TIMER, None))
        await request.tell("Reminders are off.")
        return
    if not await context.store.timers.has_one_like(timer := _timer(context, context.now)):
        context.store.timers.set(timer)
    await request.reply(reminder_promise(request.language))


async def on_timer(context: ChatContext, timer: Timer) -> None:
    """An evening that the bot missed is skipped. Once the streak has lapsed, no timer follows."""
    person_id = context.chat.id
    earliest = context.now
    if not (streak := await daily_streak(context, person_id)):
        return
    is_evening = local_time(context.now, context.profile.time_zone).hour >= _HOUR_OF_DAY
    if is_evening and context.now >= await next_try_at(context, person_id):
        await context.send(replace(reminder(context.reader, streak), kind=Kind.NEWS))
        earliest += _LEAST_HOURS_APART * HOUR
    context.store.timers.set(_timer(context, earliest))


def _timer(context: ChatContext, after: float) -> Timer:
    zone = context.profile.time_zone
    lead = DAY - _HOUR_OF_DAY * HOUR
    due_at = end_of_day(local_time(after + lead, zone).date(), zone) - lead
    return Timer.in_room(context.room, REMINDER_TIMER, due_at)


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
        refused.add_note(next_hands(context.reader))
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
    if not is_word(query.query, WORDS):
        return None
    store, person_id = context.store, query.from_user.id
    tries = await DailyQueries(store).tries_of(person_id)
    day = max([day_in(context.now, context.profile.time_zone), *tries])
    run = await store.runs.get(Daily.name, str(day), person_id)
    html = wording.title(_, day)
    if run and run.played:
        html = wording.shareable(_, day, run, await DailyQueries(store).streak(person_id))
    button = Button(_("Play today's hands"), url=context.bot.links.to_game("daily"))
    title, _break, rest = plain(html).partition("\n")
    return InlineAnswer(query.id, title, Message(html, keyboard=((button,),)), rest or None)


async def show_board(request: Request, argument: str) -> None:
    context, store = request.context, request.context.store
    if context.chat.is_private:
        raise Refused(notices.GROUPS_ONLY)
    day = day_in(context.now, context.profile.time_zone)
    tries = await DailyQueries(store).in_group(day, context.chat.id)
    names = await store.people.names([each.person_id for each in tries[: posts.LINES_SHOWN]])
    board = posts.group_board(
        request.language, context.bot.links, context.chat.id, day, tries, names
    )
    await request.reply(board)


FEATURE = ChatFeature(
    listeners={Delivered: posts.on_delivered},
    commands={"daily": Route(daily, translatable("today's three hands"), is_offered=True)},
    links={"daily": Route(daily, for_members_of=_group_in)},
    buttons={Remind: Route(choose)},
    timers={POST_TIMER: posts.edit, REMINDER_TIMER: on_timer},
    courses={Daily: DailyView()},
    boards={WORDS: show_board},
    on_inline=share,
)
