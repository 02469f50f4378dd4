"""Who may look at a race or join it, and under which name."""

from dataclasses import replace

from bot.features.classes.play import Classes, require_pupil
from bot.features.race.storage import Race, Races
from bot.game.facts import Renamed
from bot.game.people import Person, is_guest, told_apart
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
    return None if await race.run_of(store, person_id) else race.chat_id


async def admit(store: Store, race: Race, person_id: int, membership: Membership | None) -> None:
    """A group's race is for its members, even to look at. Any other is for all with its code."""
    if race.chat_id is None or await race.run_of(store, person_id):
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
    run = await race.run_of(store, person.id)
    await require_way_in(context, race, person.id, run, membership)
    if run is None:
        store.runs.save(await _first_run(store, race, person, alias))
    return await runs.take_up(context, race, person, in_chat=in_chat)


async def require_way_in(
    context: Context, race: Race, person_id: int, run: Run | None, membership: Membership | None
) -> None:
    """Refuse someone who could neither go on with their run nor join under any name."""
    store = context.store
    if run and race.has_removed(run):
        raise removed_by_host()
    if run:
        return
    if race.is_over or context.now >= race.ends_at:
        raise race_is_over()
    await admit(store, race, person_id, membership)
    if race.chat_id and person_id in await store.members.excluded(race.chat_id):
        raise Refused("An admin has excluded you from scoring here.", Cause.FORBIDDEN)
    if not race.is_hosted_by(person_id):
        await require_pupil(store, race.class_code, person_id)
        if race.is_locked and not await _run_before(store, race, person_id):
            raise Refused("The host has locked this race. Ask them to let you in.", Cause.FORBIDDEN)
    if await store.runs.count(Race.name, race.code, is_excluded=False) >= MOST_PLAYERS:
        raise Refused(
            "That race is full: it takes {most} players.", Cause.FORBIDDEN, most=MOST_PLAYERS
        )


async def joined_by(store: Store, person_id: int) -> list[tuple[Race, Run]]:
    """List the unfinished races in which this person has a run, the latest first."""
    unfinished = await Race.unfinished_with(store, person_id)
    return [(race, run) for race in unfinished if (run := await race.run_of(store, person_id))]


async def leave_lobbies(store: Store, person_id: int, *, is_on_another_device: bool) -> None:
    """Take out a guest who has left their device. On another, their page joins again by itself.

    It could not do that in a locked lobby, so there they stay.
    """
    for race, run in await joined_by(store, person_id):
        stays = race.is_locked and is_on_another_device
        if race.in_lobby and not (stays or run.is_excluded):
            await store.runs.delete(run)


async def require_free_name(store: Store, race: Race, person_id: int, name: str) -> None:
    if await free_name(store, race, person_id, name) != name:
        raise _name_is_taken()


async def free_name(store: Store, race: Race, person_id: int, name: str) -> str:
    """A removed racer's name stays taken, since the host may let them back."""
    names = await store.runs.names_in(Race.name, race.code)
    return told_apart(name, (other for holder, other in names.items() if holder != person_id))


async def follow_rename(context: Context, renamed: Renamed) -> None:
    """Only a lobby that is not locked shows a new nickname, which must then be free there."""
    store = context.store
    for race, run in await joined_by(store, renamed.person_id):
        if race.in_lobby and not (race.is_locked or run.is_named_by_host or run.alias):
            await require_free_name(store, race, run.person_id, renamed.name)
            store.runs.save(replace(run, name=renamed.name))


def _name_is_taken() -> Refused:
    return Refused("Someone in this race has that name. Choose another.", Cause.USED_UP)


async def _run_before(store: Store, race: Race, person_id: int) -> Run | None:
    code = await Races(store).code_before(race.code)
    return await store.runs.get(Race.name, code, person_id) if code else None


async def _first_run(store: Store, race: Race, person: Person, alias: str | None) -> Run:
    """A guest whose name is taken must choose another. Anyone else's gets a number."""
    run = Run(Race.name, race.code, person.id, in_chat=False, name=person.name)
    before = await _run_before(store, race, person.id)
    can_choose = False
    if race.host_id and (given := await Races(store).name_given(race.host_id, person.id)):
        run = replace(run, name=given, is_named_by_host=True)
    elif race.is_locked and before and before.name:
        run = replace(run, name=before.name, alias=before.alias)
    elif is_guest(person.id) and not await Classes(store).code_of(person.id):
        alias = alias or (before.alias if before else None)
        run = replace(run, name=alias or person.name, alias=alias)
        can_choose = bool(alias or person.has_nickname)
    name = await free_name(store, race, person.id, run.name or "")
    if can_choose and name != run.name:
        raise _name_is_taken()
    return replace(run, name=name)


async def is_hosting(store: Store, person_id: int) -> bool:
    unfinished = await Race.unfinished_with(store, person_id)
    return any(race.is_hosted_by(person_id) for race in unfinished)
