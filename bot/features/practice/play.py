"""Which hand a player practises next: one that fits their skill, or one that they missed."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from random import Random
from statistics import median
from typing import Self

from sqlalchemy import BigInteger, Double, Text

from bot.game.calendar import DAY
from bot.game.dealing import Order, deal_near, pool_of
from bot.game.hand import STANDARD, Cards, Hand, Rules
from bot.game.history import HANDS_WEIGHED, PlayedHand, Skill, skill_over
from bot.game.people import Person
from bot.game.run import EndedHand, Run
from bot.play import runs
from bot.play.context import Context, Feature
from bot.play.refusals import Refused
from bot.play.runs import Course
from bot.storage.columns import Expiry, Lookup, PersonId, RunKey, key, required, table
from bot.storage.database import Store
from bot.storage.documents import Document
from bot.storage.queries import Queries
from bot.text.language import Language
from bot.text.markup import dotted, seconds
from solver import Level, Technique

COURSE = "practice"

_HANDS_BEFORE_A_RETURN = 5
_HANDS_BETWEEN_RETURNS = 3
_MOST_OWED = 100
_HANDS_AVOIDED = 30
_MOST_HANDS_IN_A_SITTING = 500
_SECONDS_OF_A_BREAK = 1800


@dataclass(frozen=True, slots=True)
class Owed:
    hand: Hand
    due: int
    """How many hands the run must have played before it comes back."""


@dataclass(frozen=True, slots=True)
class Plan:
    """A plan is all that is needed to choose one player's next hand, by one set of rules."""

    rules: Rules = STANDARD
    level: Level | None = None
    pool: tuple[Hand, ...] = ()
    """Hands drawn ahead, easiest first, for rules that are too slow to draw by between hands."""
    owed: tuple[Owed, ...] = ()
    """The hands that they have missed, and not yet solved."""
    returned_at: int = 0
    technique: Technique | None = None
    """The technique that is being drilled. Every hand in the pool has it."""
    skill: Skill = field(default_factory=Skill)
    """This and `recent` are updated after each hand, so that no answer reads the history."""
    recent: tuple[Cards, ...] = ()

    def knowing(self, history: Sequence[PlayedHand]) -> Self:
        """Take the skill and the recent hands from the player's history, given oldest first."""
        newcomer = Skill()
        if self.rules != STANDARD:  # other rules have their own range of difficulties
            newcomer = Skill(self.pool[len(self.pool) // 5].difficulty or 0)
        recent = tuple(hand.cards for hand in history[-_HANDS_AVOIDED:])
        return replace(self, skill=skill_over(history, newcomer)[-1], recent=recent)

    def next_hand(self, played: int, rng: Random, saved: Sequence[Cards] = ()) -> Hand:
        """Choose a hand. Those `saved` for another game come only if the rules have no other."""
        due = [owed.hand for owed in self.owed if owed.due <= played]
        due = [hand for hand in due if self.technique in (None, hand.technique)]
        due = [hand for hand in due if hand.cards not in saved]
        if due and played - self.returned_at > _HANDS_BETWEEN_RETURNS:
            return due[0]
        wanted = self.skill.fitting_difficulty
        if not self.pool:
            return deal_near(wanted, self.level, rng, {*self.recent, *saved})
        # A technique may have so few hands that they should come round in turn.
        avoided = self.recent if self.technique else self.recent[-(len(self.pool) // 4) - 1 :]

        def misfit(hand: Hand) -> tuple[bool, int, float]:
            recency = len(avoided) - avoided[::-1].index(hand.cards) if hand.cards in avoided else 0
            return hand.cards in saved, recency, abs((hand.difficulty or 0) - wanted)

        return min(self.pool, key=misfit)

    def owes(self, cards: Cards) -> bool:
        return any(owed.hand.cards == cards for owed in self.owed)

    def after(self, hand: Hand, played: int, outcome: PlayedHand) -> Self:
        still_owed = [owed for owed in self.owed if owed.hand.cards != hand.cards]
        if not outcome.is_solved:
            still_owed.append(Owed(hand, played + _HANDS_BEFORE_A_RETURN))
        returned_at = played - 1 if self.owes(hand.cards) else self.returned_at
        return replace(
            self,
            owed=tuple(still_owed[-_MOST_OWED:]),
            returned_at=returned_at,
            skill=self.skill.after(outcome),
            recent=(*self.recent, hand.cards)[-_HANDS_AVOIDED:],
        )


plans = table(
    "practice_plans",
    key("person_id", BigInteger, PersonId()),
    key("key", Text, RunKey(COURSE)),
    required("plan", Document(Plan)),
    required("at", Double, Expiry(180 * DAY), index=True),
)

_PLAN = Lookup(plans, "person_id", "key")


class Plans(Queries):
    async def get(self, person_id: int, key: str) -> Plan | None:
        row = await self._find_one(_PLAN, person_id, key)
        return row["plan"] if row else None

    def save(self, person_id: int, plan: Plan, now: float) -> None:
        self._db.put(
            plans, {"person_id": person_id, "key": plan.rules.key, "plan": plan, "at": now}
        )


@dataclass
class Practice(Course):
    name = COURSE
    plan: Plan

    @classmethod
    async def load(cls, context: Context, key: str, person_id: int) -> Self | None:
        plan = await Plans(context.store).get(person_id, key)
        return cls(key, plan) if plan else None

    @property
    def technique(self) -> Technique | None:
        return self.plan.technique

    async def next_hand(self, context: Context, run: Run) -> tuple[int, Hand]:
        daily = await context.store.games.daily_hands(context.now)
        return run.played, self.plan.next_hand(run.played, context.services.rng, daily)

    async def after_hand(self, context: Context, run: Run, ended: EndedHand) -> Run:
        assert ended.played
        self.plan = self.plan.after(ended.hand, run.played, ended.played)
        Plans(context.store).save(run.person_id, self.plan, context.now)
        return replace(run, marks={})  # the history has them, and this run never ends


async def practise(
    context: Context,
    person: Person,
    rules: Rules,
    level: Level | None = None,
    technique: Technique | None = None,
    *,
    in_chat: bool,
) -> runs.RunTakenUp:
    """Start or resume practice by these rules, with any level or technique that is asked for."""
    pool: tuple[Hand, ...] = ()
    if technique or rules != STANDARD:
        order = Order.for_a_pool(rules, level, technique)
        none = Refused("I found no hand for that technique by your rules.") if technique else None
        pool = pool_of(await context.draw(person.id, order, none), level)
    plan = await Plans(context.store).get(person.id, rules.key) or Plan(rules)
    history = await context.store.history.latest(person.id, HANDS_WEIGHED, rules=rules)
    plan = replace(plan, level=level, pool=pool, technique=technique).knowing(history)
    Plans(context.store).save(person.id, plan, context.now)
    run = await context.store.runs.get(COURSE, rules.key, person.id)
    if run and run.round:
        hand = run.live.hand
        if level not in (None, hand.level) or technique not in (None, hand.technique):
            context.store.runs.save(replace(run, round=None))  # they asked for another kind
    return await runs.take_up(context, Practice(rules.key, plan), person, in_chat=in_chat)


async def summary_of_sitting(_: Language, store: Store, run: Run) -> list[str]:
    """Sum up the hands since the player's last break. With none, there are no lines."""
    hands: list[PlayedHand] = []
    later = run.round.dealt_at if run.round else None
    for hand in reversed(await store.history.latest(run.person_id, _MOST_HANDS_IN_A_SITTING)):
        if hand.occasion != run.course or (later or hand.at) - hand.at > _SECONDS_OF_A_BREAK:
            break
        hands.append(hand)
        later = hand.at
    if not hands:
        return []
    solved = [hand for hand in hands if hand.is_solved]
    times = [hand.seconds for hand in solved if hand.is_timed]
    streaks = groupby(hands, lambda hand: hand.is_solved)
    longest = max((len([*streak]) for is_solved, streak in streaks if is_solved), default=0)
    total = dotted(
        _("Solved: {solved} of your last {tried}", solved=len(solved), tried=len(hands)),
        _("usually {time}", time=seconds(_, float(median(times)))) if times else None,
    )
    return [total, _("Most in a row: {count}", count=longest)] if longest > 1 else [total]


FEATURE = Feature(courses=[Practice])
