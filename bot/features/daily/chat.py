"""The daily in a private chat: playing it, sharing the result, and the evening reminder."""

import re
from dataclasses import dataclass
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
from bot.features.daily import play, posts
from bot.features.daily.play import Daily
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

_REMINDER_TIMER = "reminder"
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
        return [play.hand_number(reader.language, run)]

    def advice(self, reader: Reader, run: Run) -> str | None:
        return None if run.played else f"<i>{' '.join(play.stakes(reader.language))}</i>"

    async def without_hand(self, reader: Reader, course: Daily, run: Run, store: Store) -> Message:
        _ = reader.language
        place, count = await DailyQueries(store).place(course.day, run)
        shareable = await play.shareable(_, run, store)
        query = urlencode(
            {"url": reader.links.to_chat("daily"), "text": plain(shareable)}, quote_via=quote
        )
        buttons = [Button(_("Share"), url=f"https://t.me/share/url?{query}")]
        if (await DailyQueries(store).streak(run.person_id)).last_day >= course.day:
            buttons.append(Remind("yes").button(_("🔔 Remind me")))
        standing = _("Place {place} of {count} so far today", place=place, count=count)
        html = lines(shareable, standing if run.points else None, _next_hands(reader))
        return Message(html, keyboard=(tuple(buttons),))


def _next_hands(reader: Reader) -> str:
    _ = reader.language
    zone = zone_name(reader.time_zone)
    return _("New hands come at midnight, <code>{zone}</code> time (/timezone).", zone=zone)


async def choose_reminders(request: Request, pressed: Remind) -> None:
    _ = request.language
    context = request.context
    if not request.in_private:
        raise Refused(notices.STALE_BUTTON)
    if pressed.choice == "no":
        context.store.timers.set(Timer.in_room(context.room, _REMINDER_TIMER, None))
        await request.tell("Reminders are off.")
        return
    if not await context.store.timers.has_one_like(timer := _reminder_after(context, context.now)):
        context.store.timers.set(timer)
    html = _(
        "🔔 I'll remind you at 20:00 on any day that you haven't played, until your streak ends."
    )
    await request.reply(Message(html, keyboard=((Remind("no").button(_("No more reminders")),),)))


async def remind(context: ChatContext, timer: Timer) -> None:
    """An evening that the bot missed is skipped. Once the streak has lapsed, no timer follows."""
    if not (streak := await play.daily_streak(context, context.chat.id)):
        return
    _ = context.language
    earliest = context.now
    is_evening = local_time(context.now, context.profile.time_zone).hour >= _HOUR_OF_DAY
    if is_evening and context.now >= await play.next_try_at(context, context.chat.id):
        days = _.plural("🔥 Streak: {n} day", "🔥 Streak: {n} days", streak)
        html = lines(days, _("Solve one of today's hands before midnight to keep it."))
        again = Again("daily").button(_("Play today's hands"))
        enough = Remind("no").button(_("No more reminders"))
        await context.send(Message(html, Kind.NEWS, ((again,), (enough,))))
        earliest += _LEAST_HOURS_APART * HOUR
    context.store.timers.set(_reminder_after(context, earliest))


def _reminder_after(context: ChatContext, earliest: float) -> Timer:
    zone = context.profile.time_zone
    lead = DAY - _HOUR_OF_DAY * HOUR
    due_at = end_of_day(local_time(earliest + lead, zone).date(), zone) - lead
    return Timer.in_room(context.room, _REMINDER_TIMER, due_at)


async def daily(request: Request, key: str) -> None:
    if (person := request.in_private) is None:
        await posts.post_or_point(request)
        return
    context = request.context
    day = None
    if found := _FROM_A_POST.fullmatch(key):
        key, day = found[1], await _count_in_group(request, -int(found[2]))
    try:
        if day is not None and str(day) == key:
            await play.play_day(context, person, day, in_chat=True)
        else:
            await play.play(context, person, key, in_chat=True)
    except Refused as refused:
        refused.add_note(_next_hands(context.reader))
        raise


async def _group_in(store: Store, key: str, person_id: int) -> int | None:
    found = _FROM_A_POST.fullmatch(key)
    return -int(found[2]) if found else None


async def _count_in_group(request: Request, group_id: int) -> int | None:
    """A member counts in the group from now on, and plays by its date, which this returns."""
    context = request.context
    person_id = request.sender_id
    is_member = request.membership is Membership.MEMBER
    if is_member or request.membership is Membership.OUTSIDER:
        await note_presence(context, group_id, person_id, is_present=is_member)
    if is_member or await context.store.members.was_seen(group_id, person_id):
        await add_member(context, group_id, person_id)
        return day_in(context.now, (await context.store.profiles.get(group_id)).time_zone)
    await request.tell("I can't see you in that group. Send /daily there to be on its board.")
    return None


async def share(context: ChatContext, query: InlineQuery, _: Language) -> InlineAnswer | None:
    """The inline answer has today's squares, or before any play just the invitation."""
    if not is_word(query.query, WORDS):
        return None
    tries = await DailyQueries(context.store).tries_of(query.from_user.id)
    day = max([day_in(context.now, context.profile.time_zone), *tries])
    run = await context.store.runs.get(Daily.name, str(day), query.from_user.id)
    html = play.title(_, day)
    if run and run.played:
        html = await play.shareable(_, run, context.store)
    button = Button(_("Play today's hands"), url=context.bot.links.to_game("daily"))
    title, _break, rest = plain(html).partition("\n")
    return InlineAnswer(query.id, title, Message(html, keyboard=((button,),)), rest or None)


FEATURE = ChatFeature(
    listeners={Delivered: posts.on_delivered},
    commands={
        "daily": Route(daily, translatable("today's three hands"), is_offered=True, words=WORDS)
    },
    links={"daily": Route(daily, for_members_of=_group_in)},
    buttons={Remind: Route(choose_reminders)},
    timers={play.POST_TIMER: posts.edit, _REMINDER_TIMER: remind},
    courses={Daily: DailyView()},
    boards={WORDS: posts.show_board},
    on_inline=share,
)
