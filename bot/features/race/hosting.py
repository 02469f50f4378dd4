"""What the host of a race at the card table can do, and playing a race again."""

from dataclasses import replace

from bot.features.contest.play import close_run
from bot.features.race import joining, play
from bot.features.race.storage import Race, Races
from bot.game.calendar import HOUR
from bot.game.chat import Room
from bot.game.hand import Rules
from bot.game.people import Person
from bot.game.run import Run
from bot.play import runs
from bot.play.context import Context
from bot.play.refusals import Cause, Refused, too_many

_MOST_STARTED_IN_AN_HOUR = 30
_LEAST_SECONDS_BETWEEN_A_GROUPS_RACES = 60  # each one costs the group two messages


async def host(
    context: Context,
    host_id: int,
    minutes: int,
    rules: Rules,
    code: str | None = None,
    class_code: str | None = None,
) -> Race:
    """Open a lobby outside any group. Asking again with the same code gives the same one."""
    if code and (made := await Race.find(context.store, code)):
        return made
    await _require_allowance(context, host_id)
    called = await play.create(
        context, None, host_id, minutes, rules, code=code, class_code=class_code
    )
    return called.race


async def play_again(
    context: Context,
    race: Race,
    person: Person,
    minutes: int | None = None,
    rules: Rules | None = None,
) -> str:
    """Give the code of the race that follows. It keeps the lock, and any terms not given."""
    store = context.store
    own = await race.run_of(store, person.id)
    if not (race.is_hosted_by(person.id) or (race.room and own and not own.is_excluded)):
        raise only_for_the_starter()
    if not race.is_over:
        raise Refused("A race is on already. You can still join it.")
    if race.next_code:
        return race.next_code
    following = await Race.unfinished_in(store, race.chat_id) if race.chat_id else None
    following = following or await _create_like(context, race, person.id, minutes, rules)
    race.save(store, next_code=following.code)
    if race.room is None:
        for run in await store.runs.matching(course=Race.name, key=race.code, is_excluded=True):
            store.runs.save(_still_removed(run, following))
        if own and not own.is_excluded:  # or their page would take the host for one who watches
            await joining.join(context, following.code, person, None, in_chat=False)
    return following.code


async def remove(context: Context, race: Race, run: Run) -> None:
    """The racer is out until the host lets them back, and their points are kept for that."""
    if run.is_excluded:
        return
    removed = replace(await close_run(context, run, context.now), is_excluded=True)
    context.store.runs.save(removed)
    if not race.is_over:
        await context.publish(play.RacerFinished(race, removed))


async def let_back(context: Context, race: Race, run: Run) -> None:
    """Undo a removal, in the race where it was made and in each that has followed since."""
    store = context.store
    if not run.is_excluded:
        return
    while earlier := await _removal(context, await Races(store).code_before(race.code), run):
        race, run = earlier
    await _return_to(context, race, run)
    while later := await _removal(context, race.next_code, run):
        race, run = later
        if race.is_over and not run.played:  # they missed it, and so have no place
            await store.runs.delete(run)
        else:
            await _return_to(context, race, run)


async def rename(context: Context, race: Race, run: Run, name: str) -> None:
    """The name holds in all of the host's races. The person keeps their own everywhere else."""
    store, person_id = context.store, run.person_id
    assert race.host_id
    await joining.require_free_name(store, race, person_id, name)
    Races(store).give_name(race.host_id, person_id, name)
    for hosted in await Race.unfinished_with(store, race.host_id, since=0):
        own = await hosted.run_of(store, person_id)
        if own and hosted.host_id == race.host_id:
            free = await joining.free_name(store, hosted, person_id, name)
            store.runs.save(renamed := replace(own, name=free, is_named_by_host=True))
            if hosted.code == race.code and own.was_in_chat and own.name != free:
                await context.publish(play.RacerRenamed(Room(person_id), renamed))


def only_for_the_starter() -> Refused:
    return Refused("Only whoever started it can do that.", Cause.FORBIDDEN)


def _still_removed(run: Run, following: Race) -> Run:
    fresh = Run(Race.name, following.code, run.person_id, in_chat=False, is_excluded=True)
    return replace(fresh, name=run.name, is_named_by_host=run.is_named_by_host, alias=run.alias)


async def _removal(context: Context, code: str | None, racer: Run) -> tuple[Race, Run] | None:
    """The race with this code and the racer's run in it, if they are removed from it."""
    race = await Race.find(context.store, code) if code else None
    run = race and await race.run_of(context.store, racer.person_id)
    return (race, run) if race and run and run.is_excluded else None


async def _return_to(context: Context, race: Race, run: Run) -> None:
    run = await runs.deal_next(context, race, replace(run, is_excluded=False))
    if run.in_chat:
        await context.publish(runs.RunTakenUp(race, run))


async def _create_like(
    context: Context, race: Race, starter_id: int, minutes: int | None, rules: Rules | None
) -> Race:
    if race.room and context.now < race.created_at + _LEAST_SECONDS_BETWEEN_A_GROUPS_RACES:
        raise too_many()
    await _require_allowance(context, starter_id)
    called = await play.create(
        context,
        race.room,
        starter_id,
        minutes or race.minutes,
        rules or race.rules,
        race.level,
        class_code=race.class_code,
    )
    return called.race.save(context.store, is_locked=race.is_locked)


async def _require_allowance(context: Context, starter_id: int) -> None:
    started = await Races(context.store).count_started_by(starter_id, context.now - HOUR)
    if started >= _MOST_STARTED_IN_AN_HOUR:
        raise too_many()
