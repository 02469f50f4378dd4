"""A race from its lobby to its results."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.engine.timers import sparing_the_rest
from bot.features.boards.ratings import rate
from bot.features.boards.totals import Boards
from bot.features.classes.play import use_class
from bot.features.race.joining import follow_rename
from bot.features.race.storage import Race, by_person
from bot.game.calendar import HOUR
from bot.game.chat import GENERAL, Room
from bot.game.dealing import Order
from bot.game.facts import Erasing, ExclusionChanged, RatingChanges, Renamed, Revealing
from bot.game.hand import Hand, Rules
from bot.game.mode import Outcome
from bot.game.run import Run
from bot.game.scoring import Place
from bot.play import runs
from bot.play.context import Context, Feature
from bot.play.refusals import in_play_here
from bot.storage.events import Timer
from solver import Level

_LOBBY_SECONDS = 60
_SECONDS_TO_WAIT_FOR_A_HOST = 12 * HOUR  # a teacher may get it ready long before the lesson
_COUNTDOWN_SECONDS = 3
_HANDS_A_MINUTE = 10
_MOST_HANDS = 120
_WARM_UP_HANDS = 5
_SPARE_HANDS = 20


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
        """Only a group's race has an outcome to rate."""
        tried = {run.person_id: run.points for run in self.runs if _is_rival(run)}
        return Outcome(self.race.rules, tried, self.race.is_scheduled) if self.room else None


@dataclass(frozen=True, slots=True)
class RacerFinished:
    """One person's part in a race is over: the race has ended, or its host has removed them."""

    race: Race
    run: Run
    places: Mapping[int, Place] = field(default_factory=dict)
    rating: tuple[int, int] | None = None
    """Their rating before the race, and after it."""

    @property
    def room(self) -> Room | None:
        return Room(self.run.person_id) if self.run.was_in_chat else None


@dataclass(frozen=True, slots=True)
class RacerRenamed:
    """The host has replaced the name of someone who is racing in their private chat."""

    room: Room
    run: Run


def order_for(minutes: int, rules: Rules, level: Level | None) -> Order:
    """Order more hands than the race needs, for `rising` to choose from."""
    count = min(_HANDS_A_MINUTE * (minutes + 1), _MOST_HANDS)
    return Order(rules, (level,) * (count + _SPARE_HANDS))


def rising(drawn: Sequence[Hand]) -> tuple[Hand, ...]:
    """Keep the easiest few, so that a beginner solves some, and an even spread of the rest."""
    first, rest = drawn[:_WARM_UP_HANDS], drawn[_WARM_UP_HANDS:]
    count = max(len(rest) - _SPARE_HANDS, min(len(rest), _HANDS_A_MINUTE))
    return (*first, *(rest[index * len(rest) // count] for index in range(count)))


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
    return await context.publish(RaceCalled(race.save(context.store)))


def count_down(context: Context, race: Race) -> None:
    """Bring the start forward, leaving everyone a moment to get ready."""
    _starting_at(race, min(race.starts_at, context.now + _COUNTDOWN_SECONDS)).save(context.store)


async def start(context: Context, race: Race) -> Race:
    """Deal everyone in the lobby their first hand, in the chat if they joined there."""
    store = context.store
    race = _starting_at(race, context.now).save(store, in_lobby=False)
    if race.chat_id:
        store.games.guard([hand.cards for hand in race.hands], race.ends_at)
    lobby = [run for run in await race.all_runs(store) if not race.has_removed(run)]
    for waiting in lobby:
        run = replace(waiting, in_chat=waiting.was_in_chat)
        if (run := await runs.deal_next(context, race, run)).in_chat:
            with sparing_the_rest("a racer's first hand"):
                await context.publish(runs.RunTakenUp(race, run))
    return race


def _starting_at(race: Race, at: float) -> Race:
    return replace(race, starts_at=at, ends_at=at + 60 * race.minutes, waits_for_host=False)


async def finish(context: Context, race: Race) -> RaceOver | None:
    """End it now. If moves made in time may be on their way, its timer gives the results later."""
    latest = race.starts_at - 1 if race.in_lobby else race.ends_at  # see `Race.is_called_off`
    race = race.save(context.store, ends_at=min(latest, context.now), in_lobby=False)
    if race.expects_moves(await race.all_runs(context.store), context.now):
        return None
    return await _close(context, race)


async def _on_timer(context: Context, timer: Timer) -> None:
    race = await Race.find(context.store, timer.subject)
    if race and race.in_lobby:
        await (finish if race.waits_for_host else start)(context, race)
    elif race and await race.is_ready_to_close(context, timer):
        await _close(context, race)


async def _close(context: Context, race: Race) -> RaceOver:
    race = race.save(context.store, is_over=True)
    closed = await race.close_runs(context)
    if sum(map(_is_rival, closed)) > 1:
        closed = [await _pay_what_was_withheld(context, race, run) for run in closed]
    over = await context.publish(RaceOver(race, closed, await race.standings(context.store)))
    places = by_person(over.standings)
    for run in closed:
        if not race.has_removed(run):
            rating = over.ratings.get(run.person_id)
            with sparing_the_rest("a racer's result"):
                await context.publish(RacerFinished(race, run, places, rating))
    return over


def _is_rival(run: Run) -> bool:
    return run.has_answered and not run.is_excluded


async def _pay_what_was_withheld(context: Context, race: Race, run: Run) -> Run:
    """A racer who answered before anyone else had was taken to be playing alone, and capped."""
    owed = {race.hands[at].cards: mark.withheld for at, mark in run.marks.items() if mark.withheld}
    if not (owed and race.chat_id):
        return run
    paid = await context.store.scores.pay_late(race.chat_id, run.person_id, owed, race.starts_at)
    for points, at in paid:
        day = await context.date_for(race.chat_id, at)
        Boards(context.store).add(race.chat_id, run.person_id, day, points)
    context.store.runs.save(run.paid_in_full)
    return run.paid_in_full


async def _apply_exclusion(context: Context, changed: ExclusionChanged) -> None:
    """Only a race under way is affected, so that standings stay as they were announced."""
    race = await Race.unfinished_in(context.store, changed.chat_id)
    if race and (run := await race.run_of(context.store, changed.person_id)):
        context.store.runs.save(replace(run, is_excluded=changed.is_excluded))


async def _guard_hands(context: Context, revealing: Revealing) -> None:
    race = await Race.unfinished_in(context.store, revealing.chat_id)
    live = race.hands if race and not race.in_lobby else ()
    if any(peek.gives_away(hand) for peek in revealing.peeks for hand in live):
        raise in_play_here()


async def _call_off_lobbies(context: Context, erasing: Erasing) -> None:
    """A lobby that waits for an erased host could never start."""
    for race in await Race.unfinished_with(context.store, erasing.person_id):
        if race.waits_for_host and race.is_hosted_by(erasing.person_id):
            await finish(context, race)


FEATURE = Feature(
    courses=[Race],
    listeners={
        RaceOver: rate,
        ExclusionChanged: _apply_exclusion,
        Renamed: follow_rename,
        Revealing: _guard_hands,
        Erasing: _call_off_lobbies,
    },
    timers={Race.name: _on_timer},
)
