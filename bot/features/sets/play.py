"""Making a set, and doing one. A peek forfeits nothing in it, and is marked for the report."""

from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Literal, Self

from bot.features.sets.handset import DEFAULT_DAYS_OPEN, MOST_PUPILS, MOST_SETS, HandSet, SetTerms
from bot.features.sets.storage import COURSE, Sets
from bot.game.calendar import end_of_day, local_time
from bot.game.chat import Room
from bot.game.codes import read_code
from bot.game.facts import Peeked
from bot.game.hand import Hand
from bot.game.people import Person
from bot.game.run import Run
from bot.play import runs
from bot.play.context import Context
from bot.play.course import Course
from bot.play.refusals import Cause, Refused
from bot.play.reveals import draw_playable


@dataclass
class SetCourse(Course):
    name = COURSE
    shows_solutions = False
    hand_set: HandSet
    starts_over: bool = False
    """Whether a run that has been through the list goes back to the hands that it passed."""

    @classmethod
    async def load(cls, context: Context, key: str, person_id: int) -> Self | None:
        hand_set = await Sets(context.store.transaction).get(key)
        return cls(key, hand_set) if hand_set else None

    async def next_hand(self, context: Context, run: Run) -> tuple[int, Hand] | None:
        if not self.is_open(context.now):
            return None
        hands = self.hand_set.hands
        first = run.position + 1 if run.marks and not self.starts_over else 0
        left = (at for at in range(first, len(hands)) if at not in _solved(run))
        return next(((at, hands[at]) for at in left), None)

    def is_open(self, at: float) -> bool:
        return self.hand_set.is_open(at)

    def peeks_count_from(self, run: Run) -> None:
        return None


@dataclass(frozen=True, slots=True)
class FileWanted:
    """An owner at the card table has asked for one of a set's files in their private chat."""

    owner: Person
    hand_set: HandSet
    kind: Literal["csv", "pdf"]
    language: str

    @property
    def room(self) -> Room:
        return Room(self.owner.id)


def no_such_set() -> Refused:
    return Refused("There is no such set. It may have been deleted.", Cause.MISSING)


async def create(
    context: Context, profile_id: int, owner: Person, terms: SetTerms, code: str
) -> HandSet:
    """It closes by the time zone of the group that it is made in, or else by its owner's."""
    store, sets = context.store, Sets(context.store.transaction)
    if len(await sets.owned_by(owner.id)) >= MOST_SETS:
        raise Refused("You have {most} sets, which is the limit. Delete one.", most=MOST_SETS)
    hands = tuple(await draw_playable(context, profile_id, owner.id, terms.order))
    zone = (await store.profiles.get(profile_id)).time_zone
    last_day = terms.last_day or local_time(context.now, zone).date() + timedelta(DEFAULT_DAYS_OPEN)
    hand_set = HandSet(code, owner.id, terms.title, hands, context.now, end_of_day(last_day, zone))
    await store.people.add(owner)
    sets.save(hand_set)
    return hand_set


async def own(context: Context, code: str, owner_id: int) -> HandSet:
    """The owner's set. To anyone else there is no such set, since every pupil knows the code."""
    hand_set = await Sets(context.store.transaction).get(read_code(code))
    if hand_set is None or hand_set.owner_id != owner_id:
        raise no_such_set()
    return hand_set


def close(context: Context, hand_set: HandSet) -> HandSet:
    closed = replace(hand_set, closes_at=min(hand_set.closes_at, context.now))
    Sets(context.store.transaction).save(closed)
    return closed


async def admit(context: Context, code: str, person_id: int) -> tuple[HandSet, Run | None]:
    """The set, and their run in it. With none, they are refused if they could not begin one."""
    store, hand_set = context.store, await Sets(context.store.transaction).get(read_code(code))
    if hand_set is None:
        raise no_such_set()
    if (run := await store.runs.get(COURSE, hand_set.code, person_id)) is None:
        if not hand_set.is_open(context.now):
            raise Refused("That set is closed.", Cause.FORBIDDEN)
        if await store.runs.count(COURSE, hand_set.code) >= MOST_PUPILS:
            raise Refused(
                "That set is full: it takes {most} pupils.", Cause.FORBIDDEN, most=MOST_PUPILS
            )
    return hand_set, run


async def begin(
    context: Context, code: str, person: Person, *, starts_over: bool = False, in_chat: bool
) -> runs.RunTakenUp:
    """Begin a set or go on with it. A new pupil's peeks count from when the set was made."""
    hand_set, run = await admit(context, code, person.id)
    if run is None:
        peeks = await context.store.peeks.since(person.id, hand_set.created_at)
        peeked = hand_set.given_away_by(peeks)
        context.store.runs.save(Run(COURSE, hand_set.code, person.id, in_chat, peeked=peeked))
    course = SetCourse(hand_set.code, hand_set, starts_over)
    return await runs.take_up(context, course, person, in_chat=in_chat)


async def mark_peeks(context: Context, peeked: Peeked) -> None:
    """They are marked in every open set that the person has begun, on hands not yet solved."""
    store = context.store
    for hand_set in await Sets(store.transaction).open_to(peeked.person_id, context.now):
        shown = hand_set.given_away_by(peeked.peeks)
        if shown and (run := await store.runs.get(COURSE, hand_set.code, peeked.person_id)):
            store.runs.save(replace(run, peeked=run.peeked | (shown - _solved(run))))


def _solved(run: Run) -> set[int]:
    return {position for position, mark in run.marks.items() if mark.is_solved}
