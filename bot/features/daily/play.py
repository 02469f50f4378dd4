"""Playing the daily hands."""

from dataclasses import dataclass, replace
from typing import Self

from bot.features.daily.storage import COURSE, DAYS_A_DAILY_IS_OPEN, DailyQueries, Try
from bot.game.calendar import DAY, date_of, day_in, end_of_day
from bot.game.dealing import Order, deal
from bot.game.facts import ExclusionChanged, MembershipChanged
from bot.game.hand import Hand
from bot.game.people import Person
from bot.game.run import EndedHand, Run
from bot.game.scoring import points_for_hand
from bot.play import runs
from bot.play.context import Context, Feature
from bot.play.refusals import Cause, Refused
from bot.play.runs import Course
from bot.storage.events import Timer
from solver import Level

LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD)
POST_TIMER = "daily post"
SECONDS_TO_MERGE = 15


@dataclass(frozen=True, slots=True)
class DailyScored:
    """Someone has finished a daily hand, and has these points for the day so far."""

    person_id: int
    day: int
    points: int
    is_finished: bool = True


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
        return at < (self.day + DAYS_A_DAILY_IS_OPEN) * DAY

    def peeks_count_from(self, run: Run) -> float:
        return self.drawn_at  # others may have told them the hands

    def worth(self, run: Run, seconds: float) -> int:
        level = run.live.hand.level
        assert level
        return points_for_hand(level, seconds, run.hints)

    async def after_hand(self, context: Context, run: Run, ended: EndedHand) -> Run:
        """Solving any hand extends the streak."""
        store, queries = context.store, DailyQueries(context.store)
        begun = await queries.tries_of(run.person_id)
        own = begun.get(self.day) or Try(self.day, run.person_id, context.now)
        queries.save(replace(own, points=run.points, times=run.times))
        if ended.mark.is_solved:
            zone = (await store.profiles.get(run.person_id)).time_zone
            streak = (await DailyQueries(store).streak(run.person_id)).after(
                self.day, own.begun_at, zone
            )
            queries.set_streak(run.person_id, streak)
        is_finished = run.played == len(self.hands)
        await context.publish(DailyScored(run.person_id, self.day, run.points, is_finished))
        return run


async def play(
    context: Context, person: Person, key: str = "", *, in_chat: bool
) -> runs.RunTakenUp:
    """Go on with the run that has this key, or else with today's try."""
    if begun := await try_to_go_on_with(context, person.id, key):
        day = begun.day
    else:
        day = day_in(context.now, (await context.store.profiles.get(person.id)).time_zone)
        DailyQueries(context.store).save(Try(day, person.id, context.now))
    return await runs.take_up(context, await _of_day(context, day), person, in_chat=in_chat)


async def play_day(context: Context, person: Person, day: int) -> runs.RunTakenUp:
    """Play the date of a group's post, which in their own zone may be a day earlier or later."""
    queries = DailyQueries(context.store)
    if day in await queries.tries_of(person.id):
        return await play(context, person, str(day), in_chat=True)
    queries.save(Try(day, person.id, context.now))
    return await runs.take_up(context, await _of_day(context, day), person, in_chat=True)


async def refresh_posts(
    context: Context, news: DailyScored | MembershipChanged | ExclusionChanged
) -> None:
    """Whatever changes within a few seconds goes into one edit."""
    if isinstance(news, DailyScored) and not news.is_finished:
        return
    for post in await DailyQueries(context.store).posts_that_list(news.person_id):
        subject, due_at = f"{post.chat_id}:{post.day}", context.now + SECONDS_TO_MERGE
        timer = Timer(POST_TIMER, subject, due_at, False, post.chat_id, post.topic, str(post.day))
        if post.day == news.day if isinstance(news, DailyScored) else post.chat_id == news.chat_id:
            await context.store.timers.set_unless_sooner(timer)


async def try_to_go_on_with(context: Context, person_id: int, key: str = "") -> Try | None:
    """The person's try with this key, or else their latest, unless a new one is due."""
    store = context.store
    tries = await DailyQueries(store).tries_of(person_id)
    found = next((it for it in tries.values() if str(it.day) == key), None)
    if found is None:
        if context.now >= await next_try_at(context, person_id):
            return None
        found = tries[max(tries)]
    if await store.runs.get(COURSE, str(found.day), person_id) is None:  # they have been erased
        raise Refused("You've had today's try.", Cause.USED_UP)
    return found


async def next_try_at(context: Context, person_id: int) -> float:
    """A new try needs a later date than the last one had, in the person's zone as it now is.

    So a change of zone gives no second try.
    """
    zone = (await context.store.profiles.get(person_id)).time_zone
    tries = (await DailyQueries(context.store).tries_of(person_id)).values()
    days = (max(it.day, day_in(it.begun_at, zone)) for it in tries)
    return max((end_of_day(date_of(day), zone) for day in days), default=0)


async def _of_day(context: Context, day: int) -> Daily:
    """A date's hands are drawn when they are first asked for."""
    queries = DailyQueries(context.store)
    if row := await queries.hands(day):
        return Daily(str(day), **row)
    hands = deal(Order(levels=LEVELS), context.services.rng)
    queries.set_hands(day, hands, context.now)
    context.store.games.guard([hand.cards for hand in hands], (day + DAYS_A_DAILY_IS_OPEN) * DAY)
    return Daily(str(day), day, hands, context.now)


async def daily_streak(context: Context, person_id: int) -> int:
    profile = await context.store.profiles.get(person_id)
    return (await DailyQueries(context.store).streak(person_id)).length_at(
        context.now, profile.time_zone
    )


FEATURE = Feature(
    courses=[Daily],
    listeners=dict.fromkeys((DailyScored, MembershipChanged, ExclusionChanged), refresh_posts),
)
