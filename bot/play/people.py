"""What can be done to a person: making a guest, naming or excluding someone, and erasing them."""

from bot.game.facts import ExclusionChanged
from bot.game.peeking import Peek
from bot.game.people import Person
from bot.game.race import Phase, Race
from bot.play import races, racing
from bot.play.context import Context
from bot.play.refusals import Cause, Refused
from bot.storage.people import TokenUse
from bot.storage.store import Store


async def add_guest(
    context: Context,
    name: str,
    token_digest: int,
    time_zone: str | None,
    *,
    is_made_up: bool = False,
) -> Person:
    guest = Person(context.new_guest_id(), name, 0 if is_made_up else context.now)
    await context.store.people.add(guest)
    context.store.people.add_token(token_digest, guest.id, context.now)
    context.store.guests.add(guest.id, context.now)
    if time_zone:
        await context.store.profiles.change(guest.id, time_zone=time_zone)
    return guest


async def rename_guest(context: Context, guest_id: int, name: str) -> None:
    """A lobby shows the new name at once, so it must be free there. A race under way does not."""
    store = context.store
    await require_no_pupil(store, guest_id)
    for race in await store.races.unfinished_with(guest_id):
        run = await store.runs.get(Race.COURSE, race.code, guest_id)
        if run and run.name is None:
            await racing.require_free_name(store, race, guest_id, name)
    await store.people.change(guest_id, name=name, named_at=context.now)


async def sign_out(context: Context, guest_id: int, token_digest: int | None) -> None:
    """Void a device's token. A link's is spared, since the guest may have saved that link."""
    for digest, use in (await context.store.people.token_uses(guest_id)).items():
        if digest == token_digest and use is not TokenUse.LINK:
            await context.store.people.void_token(digest)


async def is_on_another_device(
    store: Store, person_id: int, token_digest: int | None, *, is_owner: bool
) -> bool:
    """A device that only lists an owner does not count, since it will sign them out."""
    ways_in = {TokenUse.PLAYING} if is_owner else {TokenUse.PLAYING, TokenUse.LISTED}
    uses = await store.people.token_uses(person_id)
    return any(use in ways_in for digest, use in uses.items() if digest != token_digest)


async def require_no_pupil(store: Store, person_id: int) -> None:
    if await store.classes.code_of(person_id):
        raise Refused("Only your teacher can do that.", Cause.FORBIDDEN)


async def set_excluded(
    context: Context, chat_id: int, person_id: int, *, is_excluded: bool
) -> ExclusionChanged:
    context.store.members.set_excluded(chat_id, person_id, is_excluded=is_excluded)
    return await context.publish(ExclusionChanged(chat_id, person_id, is_excluded))


async def forget(context: Context, person_id: int) -> None:
    """Erase a person. Hands that they had hints for, or have raced, stay known to them."""
    store, known = context.store, []
    for table in await store.games.that_mention(person_id):
        if (live := table.round) and (person_id in live.hints or person_id in live.benched):
            known.append(live.hand)
        await store.games.save(table.without(person_id))
    for run in await store.runs.matching(person_id=person_id):
        if run.round and run.hints:
            known.append(run.round.hand)
        race = await store.races.get(run.key, run.course)
        if race and race.phase is Phase.RUNNING:
            known += [race.hands[position] for position in run.marks]
    for hand in known:
        store.peeks.add(person_id, Peek.at(hand), context.now)
    for race in await store.races.unfinished_with(person_id):
        if race.waits_for_host and race.is_hosted_by(person_id):  # nobody else could start it
            await races.finish(context, race)
    await store.honours.pass_on(person_id)
    await store.upkeep.forget(person_id)
