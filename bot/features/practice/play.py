"""Practising."""

from dataclasses import dataclass, replace
from typing import Self

from bot.features.practice.plan import HANDS_WEIGHED, Plan, pool_order
from bot.features.practice.storage import COURSE, Plans
from bot.game.calendar import HOUR
from bot.game.hand import Hand
from bot.game.people import Person
from bot.game.rules import Rules
from bot.game.run import EndedHand, Run
from bot.play import runs
from bot.play.context import Context
from bot.play.course import Course
from bot.play.refusals import Refused
from solver import Level, Technique


@dataclass
class Practice(Course):
    name = COURSE
    plan: Plan

    @classmethod
    async def load(cls, context: Context, key: str, person_id: int) -> Self | None:
        plan = await Plans(context.store.transaction).get(person_id, key)
        return cls(key, plan) if plan else None

    @property
    def technique(self) -> Technique | None:
        return self.plan.technique

    async def next_hand(self, context: Context, run: Run) -> tuple[int, Hand]:
        if self.plan.skill is None:  # it was made by release 1.1.0
            self.plan = await _with_history(context, run.person_id, self.plan)
            Plans(context.store.transaction).save(run.person_id, self.plan, context.now)
        games = context.store.games
        daily = await games.guarded_beyond(context.now + HOUR)  # no race is guarded so long
        return run.played, self.plan.next_hand(run.played, context.services.rng, daily)

    async def after_hand(self, context: Context, run: Run, ended: EndedHand) -> Run:
        assert ended.played
        self.plan = self.plan.after(ended.hand, run.played, ended.played)
        Plans(context.store.transaction).save(run.person_id, self.plan, context.now)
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
    plans, order = Plans(context.store.transaction), pool_order(rules, level, technique)
    none = Refused("I found no hand for that technique by your rules.") if technique else None
    pool = tuple(await context.draw(person.id, order, none)) if order else ()
    pool = tuple(hand for hand in pool if hand.level is level) or pool
    plan = await plans.get(person.id, rules.key) or Plan(rules)
    plan = replace(plan, level=level, pool=pool, technique=technique)
    plan = await _with_history(context, person.id, plan)
    plans.save(person.id, plan, context.now)
    run = await context.store.runs.get(COURSE, rules.key, person.id)
    if run and run.round:
        hand = run.live.hand
        if level not in (None, hand.level) or technique not in (None, hand.technique):
            context.store.runs.save(replace(run, round=None))  # they asked for another kind
    return await runs.take_up(context, Practice(rules.key, plan), person, in_chat=in_chat)


async def _with_history(context: Context, person_id: int, plan: Plan) -> Plan:
    return plan.knowing(
        await context.store.history.latest(person_id, HANDS_WEIGHED, rules=plan.rules)
    )
