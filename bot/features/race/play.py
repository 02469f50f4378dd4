"""A race from its lobby to its results."""

from dataclasses import dataclass, field, replace

from bot.engine.timers import sparing_the_rest
from bot.features.boards.ratings import rate
from bot.features.boards.totals import Boards
from bot.features.classes.play import use_class
from bot.features.race.joining import RaceCourse, race_is_over
from bot.features.race.storage import Phase, Race, Races, order_for, rising
from bot.game.calendar import HOUR
from bot.game.chat import GENERAL, Room
from bot.game.dealing import Order
from bot.game.facts import Erasing, ExclusionChanged, RatingChanges, Revealing
from bot.game.hand import Peek, Rules
from bot.game.mode import Outcome
from bot.game.round import Round
from bot.game.run import Run
from bot.game.scoring import Place
from bot.play import runs
from bot.play.context import Context, Feature
from bot.play.refusals import in_play_here
from bot.storage.events import Timer
from solver import Level

RACE_TIMER = "race"
_LOBBY_SECONDS = 60
_SECONDS_TO_WAIT_FOR_A_HOST = 12 * HOUR  # a teacher may get it ready long before the lesson
_COUNTDOWN_SECONDS = 3


@dataclass(frozen=True, slots=True)
class RaceCalled:
    race: Race

    @property
    def room(self) -> Room | None:
        return self.race.room


@dataclass(frozen=True, slots=True)
class RaceOver:
    race: Race
    runs: list[Run]
    standings: list[Place]
    ratings: RatingChanges = field(default_factory=dict)

    @property
    def room(self) -> Room | None:
        return self.race.room

    @property
    def outcome(self) -> Outcome | None:
        """A race outside any group is none."""
        tried = {
            it.person_id: it.points for it in self.runs if it.has_answered and not it.is_excluded
        }
        return Outcome(self.race.rules, tried, self.race.is_scheduled) if self.room else None


@dataclass(frozen=True, slots=True)
class RacerFinished:
    """One person's part in a race is over: the race has ended, or its host has removed them."""

    race: Race
    run: Run
    standings: list[Place]
    unfinished: Round | None
    room: Room | None
    """Their private chat, if they have joined or played there."""
    rating: tuple[int, int] | None = None
    """Theirs before the race, and after it."""


async def create(
    context: Context,
    room: Room | None,
    starter_id: int | None,
    minutes: int,
    rules: Rules,
    level: Level | None = None,
    code: str | None = None,
    class_code: str | None = None,
) -> RaceCalled:
    """Open a lobby. With no room it is outside any group, and with no starter it is scheduled."""
    profile_id = room.chat_id if room else starter_id
    assert profile_id
    drawn = await context.draw(profile_id, order_for(minutes, rules, level))
    own_rules = (await context.store.profiles.get(profile_id)).rules
    starts_at = context.now + (_LOBBY_SECONDS if room else _SECONDS_TO_WAIT_FOR_A_HOST)
    race = Race(
        code=code or context.new_code(),
        chat_id=room.chat_id if room else None,
        topic=room.topic if room else GENERAL,
        starter_id=starter_id,
        minutes=minutes,
        level=level,
        hands=rising(drawn),
        created_at=context.now,
        starts_at=starts_at,
        ends_at=starts_at + 60 * minutes,
        has_other_rules=room is not None and rules != own_rules,
        is_scheduled=starter_id is None,
        waits_for_host=room is None,
        class_code=await use_class(context, class_code, profile_id),
    )
    await _add(context, race)
    return await context.publish(RaceCalled(race))


async def open_at_once(
    context: Context, course: str, code: str, person_id: int, order: Order, ends_at: float
) -> Race:
    """Begin a duel or a sprint, which has no lobby, no host and no group."""
    hands, now = tuple(await context.draw(person_id, order)), context.now
    race = Race(
        code=code,
        chat_id=None,
        topic=GENERAL,
        starter_id=None,
        minutes=round((ends_at - now) / 60),
        level=None,
        hands=hands,
        created_at=now,
        starts_at=now,
        ends_at=ends_at,
        phase=Phase.RUNNING,
        course=course,
    )
    await _add(context, race)
    return race


def end_sooner(context: Context, race: Race, at: float) -> Race:
    """Its timer ends it, so that the results follow the verdict on the last hand."""
    race = replace(race, ends_at=min(race.ends_at, max(at, context.now)))
    _save(context, race)
    return race


def count_down(context: Context, race: Race) -> None:
    """Bring the start forward, leaving everyone a moment to get ready."""
    starts_at = min(race.starts_at, context.now + _COUNTDOWN_SECONDS)
    ends_at = starts_at + 60 * race.minutes
    _save(context, replace(race, starts_at=starts_at, ends_at=ends_at, waits_for_host=False))


async def start(context: Context, race: Race) -> Race:
    """Deal everyone in the lobby their first hand, in the chat if they joined there."""
    store, now = context.store, context.now
    race = replace(race, phase=Phase.RUNNING, waits_for_host=False)
    race = replace(race, starts_at=now, ends_at=now + 60 * race.minutes)
    _save(context, race)
    if race.chat_id:
        store.games.guard([hand.cards for hand in race.hands], race.ends_at)
    course = RaceCourse(race.code, race)
    joined = await store.runs.matching(course=race.course, key=race.code)
    lobby = [run for run in joined if not race.has_removed(run)]
    names = await store.people.names([run.person_id for run in lobby])
    for waiting in lobby:
        name = waiting.name or names.get(waiting.person_id)
        run = replace(waiting, name=name, in_chat=waiting.was_in_chat)
        if (run := await runs.deal_next(context, course, run)).in_chat:
            with sparing_the_rest("a racer's first hand"):
                await context.publish(runs.RunTakenUp(course, run))
    return race


async def finish(context: Context, race: Race) -> RaceOver | None:
    """It ends now at the latest. While timely answers are still queued, the rest is put off."""
    latest = (
        race.starts_at - 1 if race.phase is Phase.LOBBY else race.ends_at
    )  # see `is_called_off`
    store, race = context.store, replace(race, ends_at=min(latest, context.now))
    if race.phase is Phase.RUNNING and context.services.moves.has_any_before(
        race.code, race.ends_at
    ):
        _save(context, race)
        return None
    race = replace(race, phase=Phase.OVER)
    _save(context, race)
    joined = await store.runs.matching(course=race.course, key=race.code)
    closed = [runs.close(context, run, race.ends_at) for run in joined]
    if sum(run.has_answered and not run.is_excluded for run in closed) > 1:
        closed = [await _pay_what_was_withheld(context, race, run) for run in closed]
    standings = (await store.runs.standings(race.course, [race.code]))[race.code]
    over = await context.publish(RaceOver(race, closed, standings))
    for before, run in zip(joined, closed, strict=True):
        if not race.has_removed(run):
            rating = over.ratings.get(run.person_id)
            with sparing_the_rest("a racer's result"):
                await see_off(context, race, before, run, standings, rating)
    return over


async def _pay_what_was_withheld(context: Context, race: Race, run: Run) -> Run:
    """A racer who answered before anyone else had was taken to be playing alone."""
    owed = {race.hands[at].cards: mark.withheld for at, mark in run.marks.items() if mark.withheld}
    if not (owed and race.chat_id):
        return run
    for points, at in await context.store.scores.pay_late(
        race.chat_id, run.person_id, owed, race.starts_at
    ):
        day = await context.date_for(race.chat_id, at)
        Boards(context.store).add(race.chat_id, run.person_id, day, points)
    context.store.runs.save(run.paid_in_full)
    return run.paid_in_full


async def see_off(
    context: Context,
    race: Race,
    before: Run,
    closed: Run,
    standings: list[Place],
    rating: tuple[int, int] | None = None,
) -> None:
    """One racer's part is over. If they were ever in the chat, it is brought up to date."""
    room = Room(closed.person_id) if closed.was_in_chat else None
    if room and closed.is_ahead_of_chat:
        context.store.runs.save(replace(closed, shown_in_chat=0))
    await context.publish(RacerFinished(race, closed, standings, before.round, room, rating))


async def on_timer(context: Context, timer: Timer) -> None:
    store, race = context.store, await Races(context.store).get(timer.subject, course=None)
    if race is None or race.phase is Phase.OVER:
        return
    if race.phase is Phase.LOBBY:
        await (finish if race.waits_for_host else start)(context, race)
    elif not timer.waits_for_chat and not all(
        run.is_ahead_of_chat for run in await store.runs.matching(course=race.course, key=race.code)
    ):  # an answer that was typed in time may still be on its way from Telegram
        store.timers.set(replace(timer, waits_for_chat=True))
    else:
        await finish(context, race)


async def apply_exclusion(context: Context, changed: ExclusionChanged) -> None:
    """Only a race under way is affected, so that standings stay as they were announced."""
    store, race = context.store, await Races(context.store).unfinished_in(changed.chat_id)
    if race and (run := await store.runs.get(Race.COURSE, race.code, changed.person_id)):
        store.runs.save(replace(run, is_excluded=changed.is_excluded))


async def _add(context: Context, race: Race) -> None:
    """A new race never replaces a stored one, of whatever course."""
    if await Races(context.store).get(race.code, course=None):
        raise race_is_over()
    _save(context, race)


def _save(context: Context, race: Race) -> None:
    """Its timer belongs to no chat, since a group loses all of its own if the bot is removed."""
    Races(context.store).save(race)
    due_at = {Phase.LOBBY: race.starts_at, Phase.RUNNING: race.ends_at}.get(race.phase)
    context.store.timers.set(Timer(RACE_TIMER, race.code, due_at, race.room is not None))


async def guard_hands(context: Context, revealing: Revealing) -> None:
    race = await Races(context.store).unfinished_in(revealing.chat_id)
    live = race.hands if race and race.phase is Phase.RUNNING else ()
    if any(peek.gives_away(hand) for peek in revealing.peeks for hand in live):
        raise in_play_here()


async def let_go(context: Context, erasing: Erasing) -> None:
    """Hands that an erased person has raced stay known to them. A lobby ends with its host."""
    store, person_id = context.store, erasing.person_id
    for run in await store.runs.matching(person_id=person_id):
        race = await Races(store).get(run.key, run.course)
        for position in run.marks if race and race.phase is Phase.RUNNING else ():
            assert race
            store.peeks.add(person_id, Peek.at(race.hands[position]), context.now)
    for race in await Races(store).unfinished_with(person_id):
        if race.waits_for_host and race.is_hosted_by(person_id):
            await finish(context, race)


FEATURE = Feature(
    courses=[RaceCourse],
    listeners={
        RaceOver: rate,
        ExclusionChanged: apply_exclusion,
        Revealing: guard_hands,
        Erasing: let_go,
    },
    timers={RACE_TIMER: on_timer},
)
