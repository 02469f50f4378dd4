"""What is kept about people: guests, a group's members, records of play, rules and erasing."""

from enum import Enum, auto

from bot import metrics
from bot.game.dealing import Order
from bot.game.facts import Attempted, Erasing, ExclusionChanged, MembershipChanged, Renamed
from bot.game.hand import Peek, Rules
from bot.game.history import PlayedHand
from bot.game.people import Person, Profile
from bot.play import tables
from bot.play.context import Context, Feature


async def set_excluded(
    context: Context, chat_id: int, person_id: int, *, is_excluded: bool
) -> ExclusionChanged:
    context.store.members.set_excluded(chat_id, person_id, is_excluded=is_excluded)
    return await context.publish(ExclusionChanged(chat_id, person_id, is_excluded))


async def forget(context: Context, person_id: int) -> None:
    """Erase a person. Hands that they had hints for stay known to them."""
    store = context.store
    known = []
    for table in await store.games.that_mention(person_id):
        if (live := table.round) and (person_id in live.hints or person_id in live.benched):
            known.append(live.seen_by(person_id).hand)
        await tables.save(context, table.without(person_id))
    runs = await store.runs.matching(person_id=person_id)
    known += [run.round.hand for run in runs if run.round and run.hints]
    for hand in known:
        store.peeks.add(person_id, Peek.at(hand), context.now)
    await context.publish(Erasing(person_id))
    await store.upkeep.forget(person_id)


async def rename_person(context: Context, person_id: int, name: str) -> None:
    await context.store.people.change(person_id, name=name, named_at=context.now)
    await context.publish(Renamed(person_id, name))


async def choose_rules(context: Context, profile_id: int, rules: Rules) -> Profile:
    """Rules by which no hand can be solved are refused. Finding that out may raise `NotReady`."""
    if rules != (await context.store.profiles.get(profile_id)).rules:
        await context.draw(profile_id, Order(rules))
    return await context.store.profiles.change(profile_id, rules=rules)


async def add_member(context: Context, group_id: int, person_id: int) -> None:
    """Count the person among a group's players. Their own id names no group, and is ignored."""
    if group_id != person_id and await context.store.members.add(group_id, person_id, context.now):
        await context.publish(MembershipChanged(group_id, person_id))


async def note_presence(
    context: Context, group_id: int, person_id: int, *, is_present: bool
) -> None:
    if await context.store.members.set_present(group_id, person_id, is_present=is_present):
        await context.publish(MembershipChanged(group_id, person_id))


class Membership(Enum):
    """This is what Telegram says about whether someone is in a group."""

    MEMBER = auto()
    OUTSIDER = auto()
    UNKNOWN = auto()
    """Telegram says this of a stranger, and also of a member whom the bot has not seen lately."""
    UNANSWERED = auto()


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


async def _record_attempt(context: Context, attempt: Attempted) -> None:
    scores = context.store.scores
    chat_id = attempt.chat_id
    await add_member(context, chat_id, attempt.person_id)
    if attempt.counts:
        day = (await context.date_for(chat_id, attempt.at)).toordinal()
        before = await scores.record(chat_id, attempt.person_id)
        after = before.after(attempt.hand, attempt.score, attempt.at, day, can_win=attempt.can_win)
        if after.streak and not before.streak:
            scores.end_streaks(chat_id)
        scores.save_record(chat_id, attempt.person_id, after)
    if attempt.score:
        scores.add_result(attempt, attempt.score)
        context.store.after_commit(metrics.RESULTS.inc)


async def _record_hand(context: Context, played: PlayedHand) -> None:
    await add_member(context, played.chat_id, played.person_id)
    context.store.history.save(played)


FEATURE = Feature(listeners={Attempted: _record_attempt, PlayedHand: _record_hand})
