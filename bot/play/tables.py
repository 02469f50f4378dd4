"""Play at the table in a room. Each function stores the table, and publishes the turn's facts.

Moves need a live hand. Their `at` is when the person made them, which after downtime is long
before `context.now`.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from bot.game import moves
from bot.game import table as game
from bot.game.chat import Room
from bot.game.facts import Chasing, Ending, ExclusionChanged, HandOver, Repeated
from bot.game.hand import Hand
from bot.game.history import played_hand
from bot.game.mode import Mode
from bot.game.people import Contender, Person
from bot.game.round import ROUND_IDS, Drafted, Round, Stepped
from bot.game.table import PastHand, Table, Turn
from bot.play.context import Context, Feature
from bot.play.reveals import contender, note_reveal_of
from bot.storage.events import Timer
from solver import Verdict

_TABLE_TIMER = "game"
_SECONDS_OF_CREDIT = 10  # any later, and a late answer may well be copied from the result


async def start(
    context: Context,
    room: Room,
    mode: Mode,
    hands: Sequence[Hand],
    starter: int | None,
    time_limit: int | None = None,
) -> Turn:
    store = context.store
    chat = await store.chats.get(room.chat_id)
    profile = await store.profiles.get(room.chat_id)
    turn = game.start(
        await store.games.get(room),
        replace(mode, has_other_rules=hands[0].rules != profile.rules),
        hands,
        starter=starter,
        time_limit=time_limit or chat.seconds_for_a_hand,
        first_round_id=context.services.rng.choice(ROUND_IDS),
        now=context.now,
    )
    return await _store(context, turn)


async def show(
    context: Context,
    room: Room,
    round_id: int,
    message_id: int | None,
    at: float,
    *,
    is_photo: bool = False,
) -> Turn:
    """The deal has reached the chat, so its clock starts."""
    table = await context.store.games.get(room)
    return await _store(context, game.show(table, round_id, message_id, at, is_photo=is_photo))


async def tick(context: Context, room: Room, at: float) -> Turn:
    """Do what was due by then: end a hand, deal the next, or announce scores."""
    turn = game.tick(await context.store.games.get(room), at)
    return await _store(context, turn) if turn.facts else turn


async def _on_timer(context: Context, timer: Timer) -> None:
    assert timer.room
    await tick(context, timer.room, max(context.now, timer.due_at or 0))


async def answer(context: Context, room: Room, person: Person, verdict: Verdict, at: float) -> Turn:
    move = partial(moves.answer, verdict=verdict, now=at)
    turn = await _attempt(context, room, person, move, at)
    if isinstance(turn.feedback, Repeated) and (first := turn.feedback.earlier.person_id):
        names = await context.store.people.names([first])
        return replace(turn, feedback=replace(turn.feedback, name=names.get(first)))
    return turn


async def take_step(context: Context, room: Room, stepped: Stepped) -> Turn:
    table = await context.store.games.get(room)
    round_ = replace(table.live, working=stepped.working)
    return await _store(context, Turn(replace(table, round=round_), feedback=stepped))


async def claim_no_solution(context: Context, room: Room, person: Person, at: float) -> Turn:
    return await _attempt(context, room, person, partial(moves.claim_no_solution, now=at), at)


async def credit_late_answer(
    context: Context, room: Room, person: Person, past: PastHand, at: float
) -> None:
    """A right answer that is just too late earns no points, but the history counts it as solved."""
    if past.occasion is None or at - past.ended_at > _SECONDS_OF_CREDIT:
        return
    store = context.store
    dealt_at = past.ended_at - past.seconds
    round_ = Round(past.round_id, past.hand, ceil(at - dealt_at) + 1, dealt_at)
    who = await contender(context, person.id, room.group_id, round_, at=at, peeks_since=dealt_at)
    earlier = await store.history.get(person.id, past.round_id)
    if who.ineligible or (earlier and earlier.is_solved):
        return
    round_ = round_.after_solving(person.id, round_.seconds_at(at))
    played = played_hand(round_, person.id, room.chat_id, past.occasion, at)
    if earlier:
        played = replace(earlier, is_solved=True, was_beaten=False, seconds=played.seconds, at=at)
    await store.people.add(person)
    await context.publish(played)
    table = await store.games.get(room)
    if past.is_of_this_game and table.is_busy:
        await save(context, replace(table, mode=table.mode.after_late_answer(person.id)))


async def press_key(
    context: Context, room: Room, person: Person, key: str, at: float
) -> tuple[Drafted, Turn]:
    """A key that completes the draft gives it as an answer."""
    table = await context.store.games.get(room)
    round_, drafted = table.live.after_key(person.id, key)
    turn = await _store(context, Turn(replace(table, round=round_), feedback=drafted))
    if drafted.is_complete:
        verdict = round_.seen_by(person.id).hand.check("".join(drafted.draft))
        turn = await answer(context, room, person, verdict, at)
    return drafted, turn


async def hint(context: Context, room: Room, person: Person) -> Turn:
    table = await context.store.games.get(room)
    note_reveal_of(context, person.id, table.live.seen_by(person.id))
    return await _store(context, moves.take_hint(table, person.id))


async def skip(context: Context, room: Room, person: Person | None) -> Turn:
    table = await _revealing(context, room, person)
    return await _store(context, game.end_hand(table, Ending.SKIPPED, context.now))


async def stop(context: Context, room: Room, person: Person | None = None) -> Turn:
    """End the game, if there is one."""
    turn = game.stop(await _revealing(context, room, person), context.now)
    return await _store(context, turn) if turn.facts else turn


async def ration_explanation(context: Context, turn: Turn, person: Person) -> Turn:
    """Return the turn, without its feedback if the hand's explanations are used up."""
    rationed = moves.ration_explanation(turn, person.id)
    if rationed.table is not turn.table:
        await save(context, rationed.table)
    return rationed


async def _unseat_if_excluded(context: Context, changed: ExclusionChanged) -> None:
    """A cheater must not win the match under way, or be rated for it."""
    for table in await context.store.games.in_chat(changed.chat_id) if changed.is_excluded else ():
        await save(context, table.without(changed.person_id))


async def _record_hand(context: Context, over: HandOver) -> None:
    """The hand goes into the history of all who took part. If nobody won it, streaks end."""
    chat_id = over.room.chat_id
    round_ = over.round
    if over.ending in (Ending.TIMED_OUT, Ending.SKIPPED) and over.mode.counts and round_.is_shared:
        context.store.scores.end_streaks(chat_id)
    dealt_to = {chat_id} if over.room.is_private else set(round_.own_hands)
    for person_id in round_.participants | (set() if round_.shown_at is None else dealt_to):
        played = played_hand(round_, person_id, chat_id, over.mode.occasion, context.now)
        await context.publish(played)


async def save(context: Context, table: Table) -> None:
    await context.store.games.save(table)
    context.store.timers.set(Timer.in_room(table.room, _TABLE_TIMER, table.due_at))


async def contender_at(context: Context, table: Table, person_id: int, at: float) -> Contender:
    round_ = table.live.seen_by(person_id)
    group_id = table.room.group_id
    return await contender(context, person_id, group_id, round_, at=at, peeks_since=round_.dealt_at)


async def _attempt(
    context: Context,
    room: Room,
    person: Person,
    move: Callable[[Table, Contender], Turn],
    at: float,
) -> Turn:
    table = await context.store.games.get(room)
    who = await contender_at(context, table, person.id, at)
    if room.group_id and table.live.is_shared:
        chasing = await context.publish(Chasing(room.group_id, person.id, at))
        who = replace(who, points_behind=chasing.points_behind)
    if (turn := move(table, who)).table is table:
        return turn
    await context.store.people.add(person)
    return await _store(context, turn)


async def _revealing(context: Context, room: Room, person: Person | None) -> Table:
    """Read the table, and note that this person is about to be shown its solutions."""
    table = await context.store.games.get(room)
    if person and table.round:
        note_reveal_of(context, person.id, table.round)
    return table


async def _store(context: Context, turn: Turn) -> Turn:
    await save(context, turn.table)
    return replace(turn, facts=tuple([await context.publish(fact) for fact in turn.facts]))


FEATURE = Feature(
    listeners={HandOver: _record_hand, ExclusionChanged: _unseat_if_excluded},
    timers={_TABLE_TIMER: _on_timer},
)
