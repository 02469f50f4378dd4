"""Who may look at a race or join it, and under which name."""

from dataclasses import replace

from bot.features.classes.play import Classes, require_pupil
from bot.features.race.storage import Race, Races
from bot.game.people import Person, is_guest, is_same_name
from bot.game.run import Run
from bot.play import runs
from bot.play.context import Context
from bot.play.links import read_code
from bot.play.people import Membership
from bot.play.refusals import Cause, Refused
from bot.storage.database import Store

MOST_PLAYERS = 1000


def race_is_over() -> Refused:
    return Refused("That race is over.", Cause.FORBIDDEN)


def removed_by_host() -> Refused:
    return Refused("The host has removed you from this race.", Cause.FORBIDDEN)


async def group_to_ask_about(store: Store, code: str, person_id: int) -> int | None:
    """The group, if any, about which Telegram must be asked before this person is admitted."""
    race = await Race.find(store, read_code(code))
    if race is None or race.chat_id is None or is_guest(person_id):
        return None
    return None if await store.runs.get(Race.name, race.code, person_id) else race.chat_id


async def admit(store: Store, race: Race, person_id: int, membership: Membership | None) -> None:
    """A group's race is for its members, even to look at. Any other is for all with its code."""
    if race.chat_id is None or await store.runs.get(Race.name, race.code, person_id):
        return
    if is_guest(person_id) or membership is Membership.OUTSIDER:
        raise Refused("That race is for the members of its group.", Cause.FORBIDDEN)
    if membership in (None, Membership.UNANSWERED):
        raise Refused("I couldn't check that you are in its group. Please try again.", Cause.BUSY)
    is_vouched_for = membership is Membership.MEMBER
    if not (is_vouched_for or await store.members.was_seen(race.chat_id, person_id)):
        raise Refused(
            "That race is for the members of its group, and I haven't seen you there."
            " Send /race in the group, and then tap Join again.",
            Cause.FORBIDDEN,
        )


async def join(
    context: Context,
    code: str,
    person: Person,
    membership: Membership | None,
    *,
    in_chat: bool,
    alias: str | None = None,
) -> runs.RunTakenUp:
    """Join a race. Someone who has joined before goes on, or sees their result."""
    store = context.store
    race = await Race.find(store, read_code(code))
    if race is None:
        raise race_is_over()
    run = await store.runs.get(Race.name, race.code, person.id)
    if run is None:
        await admit_newcomer(context, race, person.id, membership)
        store.runs.save(await _first_run(store, race, person, alias))
    elif race.has_removed(run):
        raise removed_by_host()
    return await runs.take_up(context, race, person, in_chat=in_chat)


async def admit_newcomer(
    context: Context, race: Race, person_id: int, membership: Membership | None
) -> None:
    """Refuse someone who could not join under any name."""
    store = context.store
    if race.is_over or context.now >= race.ends_at:
        raise race_is_over()
    await admit(store, race, person_id, membership)
    if race.chat_id and person_id in await store.members.excluded(race.chat_id):
        raise Refused("An admin has excluded you from scoring here.", Cause.FORBIDDEN)
    if not race.is_hosted_by(person_id):
        await require_pupil(store, race.class_code, person_id)
    if race.is_locked and not race.is_hosted_by(person_id):
        raise Refused("The host has locked this race. Ask them to let you in.", Cause.FORBIDDEN)
    if await store.runs.count(Race.name, race.code, is_excluded=False) >= MOST_PLAYERS:
        raise Refused(
            "That race is full: it takes {most} players.", Cause.FORBIDDEN, most=MOST_PLAYERS
        )


async def require_free_name(store: Store, race: Race, person_id: int, name: str) -> None:
    """A removed racer's name stays taken, since the host may let them back."""
    names = await store.runs.names_in(Race.name, race.code)
    if any(is_same_name(name, other) for holder, other in names.items() if holder != person_id):
        raise Refused("Someone in this race has that name. Choose another.", Cause.USED_UP)


async def _first_run(store: Store, race: Race, person: Person, alias: str | None) -> Run:
    """An alias, or a name from the host, is kept from the race before.

    Anyone else goes by their own name, which is fixed when the race starts.
    """
    run = Run(Race.name, race.code, person.id, in_chat=False)
    code_before = await Races(store).code_before(race.code)
    before = await store.runs.get(Race.name, code_before, person.id) if code_before else None
    if before and before.is_named_by_host:
        return replace(run, name=before.name, is_named_by_host=True)
    chooses_name = is_guest(person.id) and not await Classes(store).code_of(person.id)
    if chooses_name and (alias := alias or (before.alias if before else None)):
        await require_free_name(store, race, person.id, alias)
        return replace(run, name=alias, alias=alias)
    if chooses_name and person.has_nickname:
        await require_free_name(store, race, person.id, person.name)
    return run if race.in_lobby else replace(run, name=person.name)


async def require_free_in_lobbies(store: Store, person_id: int, name: str) -> None:
    """A lobby shows a new name at once, so it must be free there. A race under way does not."""
    for race in await Races(store).unfinished_with(person_id):
        run = await store.runs.get(Race.name, race.code, person_id)
        if run and run.name is None:
            await require_free_name(store, race, person_id, name)


async def is_hosting(store: Store, person_id: int) -> bool:
    unfinished = await Races(store).unfinished_with(person_id)
    return any(race.is_hosted_by(person_id) for race in unfinished)
