"""Play in a match with a hand each: starting it, dealing players in, and passing.

Answers, keys and hints are those of any table.
"""

from collections.abc import Sequence
from dataclasses import replace

from bot.features.modes.fitted import MOST_PLAYERS, FittedMatch, Seat
from bot.game.calendar import HOUR
from bot.game.chat import Room
from bot.game.dealing import Order, pool_of
from bot.game.facts import Dealt
from bot.game.hand import STANDARD, Hand
from bot.game.history import HANDS_WEIGHED
from bot.game.moves import ineligibility
from bot.game.people import Ineligible, Person
from bot.game.round import OwnHand
from bot.game.table import Table, Turn
from bot.play import tables
from bot.play.context import Context, Feature
from bot.play.refusals import Refused

_SECONDS_OF_AN_EVENING = 12 * HOUR


async def start(
    context: Context, room: Room, mode: FittedMatch, starter: int | None, players: Sequence[Person]
) -> Turn:
    """Start it with these players dealt in. This may raise `NotReady`."""
    if mode.rules != STANDARD:
        drawn = await context.draw(room.chat_id, Order.for_a_pool(mode.rules, mode.level))
        pool = pool_of(drawn, mode.level)
        mode = replace(mode, pool=pool, length=min(mode.length, len(pool)))
    seconds = (await context.store.chats.get(room.chat_id)).seconds_for_a_round
    excluded = await context.store.members.excluded(room.chat_id)
    for person in players:
        if person.id not in excluded and mode.has_room_for(person.id):
            mode = await _seated(context, mode, person, seconds, is_in_a_round=False)
    without_cards = [Hand((), mode.rules)] * mode.length
    return await tables.start(context, room, mode, without_cards, starter, seconds)


async def deal_in(context: Context, room: Room, person: Person) -> Turn:
    """Give the person a hand, unless they have one or it is between rounds.

    The turn's feedback says why they cannot score, if they cannot.
    """
    table = await context.store.games.get(room)
    if not isinstance(mode := table.mode, FittedMatch):
        raise Refused("That match is over. /match starts another.")
    if person.id in await context.store.members.excluded(room.chat_id):
        return Turn(table, feedback=Ineligible.EXCLUDED)
    if not mode.has_room_for(person.id):
        raise Refused(
            "This match is full: it takes {most} players. A /race takes everyone.",
            most=MOST_PLAYERS,
        )
    mode = await _seated(context, mode, person, table.time_limit, is_in_a_round=bool(table.round))
    table = replace(table, mode=mode)
    if table.round and person.id not in table.live.own_hands:
        table = await _with_hands(context, replace(table, mode=mode.with_news(context.now)))
        if person.id not in table.live.own_hands:
            raise Refused("These rules have too few hands for one more player.")
    await tables.save(context, table)
    if table.round is None:
        return Turn(table)
    who = await tables.contender_at(context, table, person.id, context.now)
    return Turn(table, feedback=ineligibility(table, who))


async def pass_hand(context: Context, room: Room, person: Person, at: float) -> Turn:
    """The player gives their hand up, so that the round need not wait for them."""
    table = await context.store.games.get(room)
    assert isinstance(table.mode, FittedMatch)
    round_ = replace(table.live, benched=table.live.benched | {person.id})
    await tables.save(context, replace(table, mode=table.mode.with_news(at), round=round_))
    return replace(await tables.tick(context, room, at), feedback=Ineligible.PASSED)


async def _seated(
    context: Context, mode: FittedMatch, person: Person, seconds: int, *, is_in_a_round: bool
) -> FittedMatch:
    await context.store.people.add(person)
    if seat := mode.seats.get(person.id):
        skill = seat.skill
    else:
        history = await context.store.history.latest(person.id, HANDS_WEIGHED, rules=mode.rules)
        skill = mode.skill_from(history, seconds)
    return mode.seating(person.id, Seat(skill, mode.played if is_in_a_round else mode.played - 1))


async def _deal_round(context: Context, dealt: Dealt) -> Dealt:
    if not isinstance(dealt.mode, FittedMatch):
        return dealt
    table = await context.store.games.get(dealt.room)
    table = await _with_hands(context, replace(table, mode=replace(dealt.mode, scores={})))
    await tables.save(context, table)
    return Dealt(table.room, table.mode, table.live)


async def _with_hands(context: Context, table: Table) -> Table:
    """Deal to each player who has no hand. The weakest go first, as the easiest hands are few."""
    store, mode, round_ = context.store, table.mode, table.live
    assert isinstance(mode, FittedMatch)
    waiting = [person_id for person_id in mode.players if person_id not in round_.own_hands]
    met = await store.history.cards_since(mode.seats, context.now - _SECONDS_OF_AN_EVENING)
    daily = await store.games.daily_hands(context.now)
    familiar = set((await store.profiles.get(table.room.chat_id)).recent_hands).union(*met.values())
    just_shown = [past.hand.cards for past in table.past if past.round_id == round_.id - 1]
    late_by = 0 if round_.shown_at is None else round_.seconds_at(context.now)
    own = dict(round_.own_hands)
    for person_id in sorted(waiting, key=lambda person_id: mode.seats[person_id].skill.value):
        taken = {*daily, *(dealt.hand.cards for dealt in own.values())}
        if hand := mode.fitting_hand(
            person_id, taken=taken, met=met[person_id], just_shown=just_shown, familiar=familiar
        ):
            own[person_id] = OwnHand(hand, late_by)
    new = [own[person_id].hand.cards for person_id in waiting if person_id in own]
    await context.note_dealt(table.room.chat_id, new)
    store.games.guard(new, round_.deadline or context.now + round_.time_limit)
    in_order = {person_id: own[person_id] for person_id in mode.seats if person_id in own}
    return replace(table, round=replace(round_, own_hands=in_order))


FEATURE = Feature(listeners={Dealt: _deal_round})
