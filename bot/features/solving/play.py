"""Keeping a question from spoiling a hand in play, and trying one's own cards."""

from dataclasses import dataclass
from typing import Self

from bot.features.solving.peeking import peeks_in
from bot.features.solving.question import Question
from bot.game.dealing import Order
from bot.game.hand import Hand
from bot.game.history import CHOSEN
from bot.game.people import Person
from bot.game.round import ROUND_IDS
from bot.game.run import Run
from bot.play import runs
from bot.play.context import Context, Feature
from bot.play.refusals import Refused
from bot.play.reveals import draw_playable
from bot.play.runs import Course

_ONLY_KEY = "own"
_GROUPS_CHECKED = 10  # those in which they played last


@dataclass
class ChosenHand(Course):
    """This is one hand that the player has named. It earns nothing, and the next replaces it."""

    name = CHOSEN

    @classmethod
    async def load(cls, context: Context, key: str, person_id: int) -> Self:
        return cls(key)

    async def next_hand(self, context: Context, run: Run) -> tuple[int, Hand] | None:
        return None

    def peeks_count_from(self, run: Run) -> None:
        return None


async def try_hand(context: Context, person: Person, question: Question) -> runs.RunTakenUp:
    """Deal the player their own cards at the card table, leaving their private chat as it is."""
    await protect_runs(context, person, question)
    order = Order(question.rules, chosen=(tuple(map(int, question.cards)),))
    (hand,) = await draw_playable(context, person.id, person.id, order)
    await context.store.people.add(person)
    run = await context.store.runs.get(CHOSEN, _ONLY_KEY, person.id)
    if not (run and run.round and run.live.hand == hand):  # a repeat leaves it in play
        run = Run(CHOSEN, _ONLY_KEY, person.id, in_chat=False)
        run = run.dealt(0, hand, context.services.rng.choice(ROUND_IDS), context.now)
        context.store.runs.save(run)
    return runs.RunTakenUp(ChosenHand(_ONLY_KEY), run)


async def protect_runs(context: Context, person: Person, question: Question) -> list[Hand]:
    """Refuse a question that would forfeit a hand worth points, or any hand that it answers.

    Otherwise, list the hands in play in the person's runs that it would forfeit.
    """
    peeks = peeks_in(question)
    forfeits = []
    for run in await context.store.runs.with_a_hand(person.id):
        if not any(peek.gives_away(run.live.hand) for peek in peeks):
            continue
        course = await runs.course_of(context, run)
        if not (course and course.is_open(context.now)):
            continue
        if course.gives_points or question.answer:
            raise Refused("You are still playing that hand. Finish it first.")
        if course.peeks_count_from(run) is not None:
            forfeits.append(run.live.hand)
    return forfeits


async def hand_at_stake(context: Context, person: Person, question: Question) -> Hand | None:
    """Find a hand that the person can see, in a run or a chat, and that asking would forfeit."""
    if forfeits := await protect_runs(context, person, question):
        return forfeits[0]
    store = context.store
    live: list[Hand] = []
    for group in await store.members.groups_of(person.id, _GROUPS_CHECKED):
        rounds = (table.round for table in await store.games.in_chat(group.id) if table.round)
        live += filter(None, (round_.hand_of(person.id) for round_ in rounds))
    peeks = peeks_in(question)
    return next((hand for hand in live if any(peek.gives_away(hand) for peek in peeks)), None)


FEATURE = Feature(courses=[ChosenHand])
