"""Making a set, and doing one. Looking a hand up forfeits nothing, but is marked for the report.

A row of the report is one run, or several that the owner has merged as being one pupil's.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from html import escape
from typing import Any, Self

from bot.features.classes.play import require_pupil, use_class
from bot.features.sets.storage import (
    COURSE,
    DEFAULT_DAYS_OPEN,
    MOST_PUPILS,
    MOST_SETS,
    MOST_SETS_OF_A_CLASS,
    HandSet,
    Sets,
    SetTerms,
)
from bot.game.calendar import end_of_day, local_time, time_on
from bot.game.facts import Peeked
from bot.game.hand import Hand, Peek
from bot.game.people import Person, Profile
from bot.game.run import EndedHand, Run
from bot.play import runs
from bot.play.context import Context, Feature
from bot.play.links import read_code
from bot.play.refusals import Cause, Refused
from bot.play.reveals import draw_playable, reveal
from bot.play.runs import Course
from bot.storage.database import Store
from bot.text.reading.dates import MOST_DAYS_AHEAD, Moment

_LISTED = 1  # the round id of a peek at a list, which gives away only those exact hands


@dataclass
class SetCourse(Course):
    name = COURSE
    shows_solutions = False
    hand_set: HandSet
    starts_over: bool = False
    """If it is set, a run that has been through the list goes back to the hands that it passed."""

    @classmethod
    async def load(cls, context: Context, key: str, person_id: int) -> Self | None:
        hand_set = await Sets(context.store).get(key)
        return cls(key, hand_set) if hand_set else None

    async def next_hand(self, context: Context, run: Run) -> tuple[int, Hand] | None:
        if not self.is_open(context.now):
            return None
        hands = self.hand_set.hands
        first = run.position + 1 if run.marks and not self.starts_over else 0
        solved = _solved_in(await _row_of(context.store, run))
        return next(((at, hands[at]) for at in range(first, len(hands)) if at not in solved), None)

    async def after_hand(self, context: Context, run: Run, ended: EndedHand) -> Run:
        return await _caught_up(context.store, run)

    def is_open(self, at: float) -> bool:
        return self.hand_set.is_open(at)

    def peeks_count_from(self, run: Run) -> None:
        return None


def no_such_set() -> Refused:
    return Refused("There is no such set. It may have been deleted.", Cause.MISSING)


async def create(
    context: Context, profile_id: int, owner: Person, terms: SetTerms, code: str
) -> HandSet:
    """Make a set. If the code has one already, the request is a repeat, and gets that one."""
    store = context.store
    sets = Sets(store)
    if made := await sets.get(code):
        return made
    class_code = await use_class(context, terms.class_code, owner.id)
    most = MOST_SETS_OF_A_CLASS if class_code else MOST_SETS
    if await sets.count_owned(owner.id, class_code) >= most:
        raise Refused("You have {most} sets, which is the limit. Delete one.", most=most)
    hands = tuple(await draw_playable(context, profile_id, owner.id, terms.order))
    zone = terms.time_zone or await zone_for(context, profile_id, owner.id)
    closes_at = _closing_time(context, terms.deadline, zone)
    hand_set = HandSet(code, owner.id, terms.title, hands, context.now, closes_at, class_code)
    await store.people.add(owner)
    sets.save(hand_set)
    return hand_set


async def zone_for(context: Context, profile_id: int, owner_id: int) -> str:
    """A deadline is in its owner's zone, or if they have set none, in that of the group."""
    profile = await context.store.profiles.get(owner_id)
    if profile.time_zone == Profile(owner_id).time_zone:
        profile = await context.store.profiles.get(profile_id)
    return profile.time_zone


async def own(context: Context, code: str, owner_id: int) -> HandSet:
    if (hand_set := await Sets(context.store).get(read_code(code))) is None:
        raise no_such_set()
    if hand_set.owner_id != owner_id:
        raise Refused("That set is someone else's. Only they can see its report.", Cause.MISSING)
    return hand_set


def change(context: Context, hand_set: HandSet, **changes: Any) -> HandSet:
    changed = replace(hand_set, **changes)
    Sets(context.store).save(changed)
    return changed


def close(context: Context, hand_set: HandSet) -> HandSet:
    return change(context, hand_set, closes_at=min(hand_set.closes_at, context.now))


def open_until(context: Context, hand_set: HandSet, deadline: Moment | None, zone: str) -> HandSet:
    """Move a set's deadline, whether or not that has passed."""
    return change(context, hand_set, closes_at=_closing_time(context, deadline, zone))


def extend(context: Context, hand_set: HandSet, zone: str) -> HandSet:
    """Add a week to the last day, or to today if that has passed, and keep the time of day."""
    today = local_time(context.now, zone).date()
    day, minute = hand_set.deadline_in(zone)
    day = min(max(day, today) + timedelta(weeks=1), today + timedelta(MOST_DAYS_AHEAD))
    return open_until(context, hand_set, Moment(day, minute), zone)


async def find(context: Context, code: str, person_id: int) -> tuple[HandSet, Run | None]:
    """Find a set and the person's run in it. A newcomer is refused if it is closed or full."""
    store = context.store
    if (hand_set := await Sets(store).get(read_code(code))) is None:
        raise no_such_set()
    run = await store.runs.get(COURSE, hand_set.code, person_id)
    if run or person_id == hand_set.owner_id:
        return hand_set, run and await _caught_up(store, run)
    _require_open(hand_set, context.now)
    if await store.runs.count(COURSE, hand_set.code, is_excluded=False) >= MOST_PUPILS:
        raise Refused(
            "That set is full: it takes {most} pupils.", Cause.FORBIDDEN, most=MOST_PUPILS
        )
    return hand_set, None


async def admit(context: Context, code: str, person_id: int) -> tuple[HandSet, Run | None]:
    """Do as `find` does, and also keep a class's set to its teacher and its pupils."""
    hand_set, run = await find(context, code, person_id)
    await require_in_its_class(context, hand_set, person_id)
    return hand_set, run


async def require_in_its_class(context: Context, hand_set: HandSet, person_id: int) -> None:
    if person_id != hand_set.owner_id:
        await require_pupil(context.store, hand_set.class_code, person_id)


async def begin(
    context: Context, code: str, person: Person, *, starts_over: bool = False, in_chat: bool
) -> runs.RunTakenUp:
    """Begin a set or go on with it. Its owner only previews it, and has no row in the report."""
    hand_set, run = await admit(context, code, person.id)
    if run is None:
        _require_open(hand_set, context.now)
        peeks = await context.store.peeks.since(person.id, hand_set.created_at)
        peeked = _given_away(hand_set, peeks)
        is_owner = person.id == hand_set.owner_id
        run = Run(COURSE, hand_set.code, person.id, in_chat, peeked=peeked, is_excluded=is_owner)
    context.store.runs.save(run)
    course = SetCourse(hand_set.code, hand_set, starts_over)
    return await runs.take_up(context, course, person, in_chat=in_chat)


def _require_open(hand_set: HandSet, now: float) -> None:
    if not hand_set.is_open(now):
        if hand_set.title:
            raise Refused("“{title}” is closed.", Cause.FORBIDDEN, title=escape(hand_set.title))
        raise Refused("That set is closed.", Cause.FORBIDDEN)


def _closing_time(context: Context, deadline: Moment | None, zone: str) -> float:
    usual = local_time(context.now, zone).date() + timedelta(DEFAULT_DAYS_OPEN)
    day, minute = deadline or Moment(usual)
    return end_of_day(day, zone) if minute is None else time_on(day, minute, zone)


async def reveal_answers(context: Context, person_id: int, hands: Iterable[Hand]) -> None:
    """Count an answer key, or a spreadsheet of pupils' answers, as a peek at these hands."""
    await reveal(context, person_id, person_id, [Peek.at(hand, _LISTED) for hand in hands])


def _given_away(hand_set: HandSet, peeks: Sequence[Peek]) -> frozenset[int]:
    """Find the positions of the hands that were looked up. A hint in a round does not count."""
    hands = enumerate(hand_set.hands)
    looks = [peek for peek in peeks if peek.round_id in (0, _LISTED)]
    return frozenset(at for at, hand in hands if any(look.gives_away(hand) for look in looks))


async def mark_peeks(context: Context, peeked: Peeked) -> None:
    """Mark the hands that were looked up, in every open set that the person has begun."""
    store = context.store
    for hand_set in await Sets(store).open_to(peeked.person_id, context.now):
        shown = _given_away(hand_set, peeked.peeks)
        if shown and (run := await store.runs.get(COURSE, hand_set.code, peeked.person_id)):
            _mark_looked_up(store, await _row_of(store, run), shown)


async def _row_of(store: Store, run: Run) -> list[Run]:
    """List the run as it is given, and then the stored runs that share its row."""
    if run.shared_row is None:
        return [run]
    stored = await store.runs.matching(course=COURSE, key=run.key, shared_row=run.shared_row)
    return [run, *(other for other in stored if other.person_id != run.person_id)]


def _solved_in(row: Iterable[Run]) -> set[int]:
    """Find the positions of the hands that any of these runs has solved."""
    return {position for run in row for position, mark in run.marks.items() if mark.is_solved}


async def _caught_up(store: Store, run: Run) -> Run:
    """Give the run its row's count of solved hands, and drop a live hand that is one of them."""
    solved = _solved_in(await _row_of(store, run))
    return replace(run, solved=len(solved), round=None if run.position in solved else run.round)


def _mark_looked_up(store: Store, row: list[Run], positions: frozenset[int]) -> None:
    """A hand that is looked up on one device, and not yet solved, is marked on them all."""
    unsolved = positions - _solved_in(row)
    for run in row:
        store.runs.save(replace(run, peeked=run.peeked | unsolved))


async def merge(context: Context, hand_set: HandSet, run: Run, into: Run) -> None:
    """Make the two runs' rows one, with the name of the second."""
    if hand_set.class_code:
        raise Refused("Each pupil of a class has one row, so there is nothing to merge.")
    store = context.store
    label = into.shared_row or context.new_code()
    row = [
        replace(member, shared_row=label, is_merged_away=member.person_id != into.person_id)
        for member in await _row_of(store, into) + await _row_of(store, run)
    ]
    _mark_looked_up(store, row, frozenset().union(*(member.peeked for member in row)))


async def remove(context: Context, run: Run) -> None:
    for member in await _row_of(context.store, run):
        await context.store.runs.delete(member)


FEATURE = Feature(courses=[SetCourse], listeners={Peeked: mark_peeks})
