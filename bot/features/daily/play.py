"""Playing the daily hands, and the words about them that the chat and the card table share."""

from dataclasses import dataclass, replace
from typing import Self

from bot.features.boards import play as boards
from bot.features.daily.storage import COURSE, SECONDS_OPEN, DailyQueries, Streak, Try
from bot.game.calendar import DAY, date_of, day_in, day_number, end_of_day
from bot.game.dealing import Order, deal
from bot.game.facts import ExclusionChanged, MembershipChanged
from bot.game.hand import Hand
from bot.game.people import Person
from bot.game.run import EndedHand, Run
from bot.game.scoring import HINT_COST
from bot.play.context import Context, Feature
from bot.play.refusals import Cause, Refused
from bot.play.runs import Course, RunTakenUp, take_up
from bot.storage.database import Store
from bot.storage.events import Timer
from bot.text.feedback import squares
from bot.text.language import Language
from bot.text.markup import dotted, lines
from solver import Level

LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD)
POST_TIMER = "daily post"
SECONDS_TO_MERGE = 15
_MOST_GROUPS = 1000


@dataclass(frozen=True, slots=True)
class DailyScored:
    """Someone has finished a daily hand, and has these points for the day so far."""

    person_id: int
    day: int
    points: int


@dataclass
class Daily(Course):
    name = COURSE
    gives_points = True
    day: int
    hands: list[Hand]
    drawn_at: float

    @classmethod
    async def load(cls, context: Context, key: str, person_id: int) -> Self | None:
        row = await DailyQueries(context.store).hands(int(key))
        return cls(key, **row) if row else None

    async def next_hand(self, context: Context, run: Run) -> tuple[int, Hand] | None:
        return (run.played, self.hands[run.played]) if run.played < len(self.hands) else None

    def is_open(self, at: float) -> bool:
        return at < self.day * DAY + SECONDS_OPEN

    def peeks_count_from(self, run: Run) -> float:
        return self.drawn_at  # others may have told them the hands

    async def after_hand(self, context: Context, run: Run, ended: EndedHand) -> Run:
        """The first hand that someone solves on a day extends their streak."""
        queries = DailyQueries(context.store)
        tries = await queries.tries_of(run.person_id)
        own = tries.get(self.day) or Try(self.day, run.person_id, context.now)
        queries.save(own := replace(own, points=run.points, times=run.times))
        await _count_on_boards(context, own)
        if (
            ended.mark.is_solved
            and (old := await queries.streak(run.person_id)).last_day < self.day
        ):
            zone = (await context.store.profiles.get(run.person_id)).time_zone
            length = old.length_at(own.begun_at, zone) + 1
            queries.set_streak(run.person_id, Streak(length, self.day, own.begun_at, zone))
        if run.played == len(self.hands):
            await _refresh_posts(context, run.person_id, day=self.day)
        await context.publish(DailyScored(run.person_id, self.day, run.points))
        return run


async def play(context: Context, person: Person, key: str = "", *, in_chat: bool) -> RunTakenUp:
    """Go on with the run that has this key, or else with today's try."""
    day = await day_to_go_on_with(context, person.id, key)
    day = day or day_number(await context.date_for(person.id, context.now))
    return await play_day(context, person, day, in_chat=in_chat)


async def play_day(context: Context, person: Person, day: int, *, in_chat: bool) -> RunTakenUp:
    """Play this date, whatever the person's own is. Its hands are drawn when first asked for."""
    queries = DailyQueries(context.store)
    if day in await queries.tries_of(person.id):
        await _refuse_if_erased(context, person.id, day)
    else:
        queries.save(Try(day, person.id, context.now))
    if (daily := await Daily.load(context, str(day), person.id)) is None:
        daily = Daily(str(day), day, deal(Order(levels=LEVELS), context.services.rng), context.now)
        queries.set_hands(day, daily.hands, context.now)
        context.store.games.guard([hand.cards for hand in daily.hands], day * DAY + SECONDS_OPEN)
    return await take_up(context, daily, person, in_chat=in_chat)


async def day_to_go_on_with(context: Context, person_id: int, key: str) -> int | None:
    """The day of the person's try with this key, or else of their latest, unless another is due."""
    tries = await DailyQueries(context.store).tries_of(person_id)
    is_named = key in map(str, tries)
    if not is_named and context.now >= await next_try_at(context, person_id):
        return None
    day = int(key) if is_named else max(tries)
    await _refuse_if_erased(context, person_id, day)
    return day


async def _refuse_if_erased(context: Context, person_id: int, day: int) -> None:
    """/forget erases a try's run, and leaves the try used."""
    if await context.store.runs.get(Daily.name, str(day), person_id) is None:
        raise Refused("You've played today's hands.", Cause.USED_UP)


async def next_try_at(context: Context, person_id: int) -> float:
    """A new try needs a later date than the last one had, in the person's zone as it now is.

    So a change of zone gives no second try.
    """
    zone = (await context.store.profiles.get(person_id)).time_zone
    tries = (await DailyQueries(context.store).tries_of(person_id)).values()
    days = (max(made.day, day_in(made.begun_at, zone)) for made in tries)
    return max((end_of_day(date_of(day), zone) for day in days), default=0)


async def has_hands_to_come(context: Context, person_id: int) -> bool:
    """Say whether daily hands are drawn that the person may yet play, today or tomorrow."""
    queries = DailyQueries(context.store)
    tries = await queries.tries_of(person_id)
    today = day_number(await context.date_for(person_id, context.now))
    for day in {*tries, today, today + 1}:
        has_finished = day in tries and len(tries[day].times or ()) == len(LEVELS)
        daily = await Daily.load(context, str(day), person_id)
        if daily and daily.is_open(context.now) and not has_finished:
            return True
    return False


async def daily_streak(context: Context, person_id: int) -> int:
    streak = await DailyQueries(context.store).streak(person_id)
    return streak.length_at(context.now, (await context.store.profiles.get(person_id)).time_zone)


async def _refresh_posts(context: Context, person_id: int, **match: int) -> None:
    """Whatever changes within a few seconds goes into one edit of each post."""
    due_at = context.now + SECONDS_TO_MERGE
    for post in await DailyQueries(context.store).posts_that_list(person_id, **match):
        subject = f"{post.chat_id}:{post.day}"
        timer = Timer(POST_TIMER, subject, due_at, False, post.chat_id, post.topic, str(post.day))
        await context.store.timers.set_unless_sooner(timer)


async def _count_on_boards(context: Context, made: Try, only_in: int | None = None) -> None:
    """Each group that the player plays with counts the try's points once, on its own date."""
    if not made.points:
        return
    for group in await context.store.members.groups_of(made.person_id, _MOST_GROUPS):
        if only_in in (None, group.id) and (
            points := await DailyQueries(context.store).take_credit(group.id, made)
        ):
            await boards.credit(context, group.id, made.person_id, points)


async def _on_change(context: Context, changed: MembershipChanged | ExclusionChanged) -> None:
    """Someone who joins in, or is back, brings today's daily with them."""
    await _refresh_posts(context, changed.person_id, chat_id=changed.chat_id)
    zone = (await context.store.profiles.get(changed.chat_id)).time_zone
    for made in (await DailyQueries(context.store).tries_of(changed.person_id)).values():
        if max(made.day, day_in(made.begun_at, zone)) >= day_in(context.now, zone):
            await _count_on_boards(context, made, changed.chat_id)


def stakes(_: Language) -> list[str]:
    return [
        _("Each hand comes once, and a wrong answer costs nothing."),
        _("Speed counts: the quicker you solve a hand, the more it pays."),
        _("A hint costs {cost:.0%} of the hand's points.", cost=HINT_COST),
    ]


def title(_: Language, day: int) -> str:
    return _("📅 <b>Daily 24</b> · {date}", date=date_of(day))


def hand_number(_: Language, run: Run) -> str:
    return _("Daily {number} of {count}", number=run.played + 1, count=len(LEVELS))


async def shareable(_: Language, run: Run, store: Store) -> str:
    """The run's result, in a form that gives no hand away."""
    day = int(run.key)
    streak = await DailyQueries(store).streak(run.person_id)
    days = _.plural("🔥 Streak: {n} day", "🔥 Streak: {n} days", streak.length)
    score = dotted(squares(run.times, len(LEVELS)), _.plural("{n} point", "{n} points", run.points))
    return lines(title(_, day), score, days if streak.last_day >= day else None)


FEATURE = Feature(
    courses=[Daily], listeners={MembershipChanged: _on_change, ExclusionChanged: _on_change}
)
