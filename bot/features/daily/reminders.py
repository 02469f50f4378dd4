"""A reminder on the evening before a streak would lapse. It is on while its timer exists."""

from dataclasses import replace

from bot.chat.outgoing.messages import Kind
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.chat.views import notices
from bot.features.daily import views
from bot.features.daily.play import next_try_at
from bot.game.calendar import DAY, HOUR, end_of_day, local_time
from bot.play.progress import daily_streak
from bot.play.refusals import Refused
from bot.storage.timers import Timer

REMINDER_TIMER = "reminder"
_HOUR_OF_DAY = 20
_LEAST_HOURS_APART = 20  # a change of zone must not bring two in a day


async def choose(request: Request, pressed: views.Remind) -> None:
    context = request.context
    if not request.in_private:
        raise Refused(notices.STALE_BUTTON)
    if pressed.choice == "no":
        context.store.timers.set(Timer.in_room(context.room, REMINDER_TIMER, None))
        await request.tell("Reminders are off.")
        return
    if not await context.store.timers.has_one_like(timer := _timer(context, context.now)):
        context.store.timers.set(timer)
    await request.reply(views.reminder_promise(request.language))


async def on_timer(context: ChatContext, timer: Timer) -> None:
    """An evening that the bot missed is skipped. Once the streak has lapsed, no timer follows."""
    person_id = context.chat.id
    earliest = context.now
    if not (streak := await daily_streak(context, person_id)):
        return
    is_evening = local_time(context.now, context.profile.time_zone).hour >= _HOUR_OF_DAY
    if is_evening and context.now >= await next_try_at(context, person_id):
        await context.send(replace(views.reminder(context.reader, streak), kind=Kind.NEWS))
        earliest += _LEAST_HOURS_APART * HOUR
    context.store.timers.set(_timer(context, earliest))


def _timer(context: ChatContext, after: float) -> Timer:
    zone = context.profile.time_zone
    lead = DAY - _HOUR_OF_DAY * HOUR
    due_at = end_of_day(local_time(after + lead, zone).date(), zone) - lead
    return Timer.in_room(context.room, REMINDER_TIMER, due_at)
