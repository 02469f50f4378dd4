"""Practice: hands without end, and with no clock."""

from dataclasses import astuple, dataclass, replace
from typing import Self

from bot.features.practice.plan import EFFORTS_WEIGHED, Plan, pool_order
from bot.features.practice.storage import Plans
from bot.game.hand import Hand
from bot.game.rules import Rules
from bot.game.run import Ended, Run
from bot.play.context import Context
from bot.play.course import Course
from solver import Level


@dataclass
class Practice(Course):
    name = "practice"
    plan: Plan

    @property
    def key(self) -> str:
        return _key_for(self.plan.rules)

    @classmethod
    async def load(cls, context: Context, key: str) -> Self | None:
        plan = await Plans(context.store.transaction).get(context.chat.id, key)
        return cls(plan) if plan else None

    @classmethod
    async def by(cls, context: Context, rules: Rules, level: Level | None) -> Self | None:
        """The player's own. `None` if the rules have no hand. Raises `NotReady`."""
        order = pool_order(rules, level)
        pool = tuple(await context.draw(order)) if order else ()
        if order and not pool:
            return None
        pool = tuple(hand for hand in pool if hand.level is level) or pool
        practice = await cls.load(context, _key_for(rules)) or cls(Plan(rules))
        await practice._change(context, replace(practice.plan, level=level, pool=pool))
        run = await context.store.runs.get(cls.name, practice.key, context.chat.id)
        if run and run.round and level not in (None, run.live.hand.level):
            await context.store.runs.save(replace(run, round=None))  # they asked for another level
        return practice

    async def next_hand(self, context: Context, run: Run) -> tuple[int, Hand]:
        history, plan = context.store.history, self.plan
        efforts = await history.latest(run.player.id, EFFORTS_WEIGHED, rules=plan.rules)
        return run.played, plan.next_hand(run.played, efforts, context.rng)

    async def after_hand(self, context: Context, run: Run, ended: Ended) -> Run:
        plan = self.plan.after(ended.hand, run.played, is_solved=ended.mark.is_solved)
        await self._change(context, plan)
        return replace(run, marks={})  # the history has them, and this run never ends

    async def _change(self, context: Context, plan: Plan) -> None:
        self.plan = plan
        await Plans(context.store.transaction).save(context.chat.id, self.key, plan, context.now)


def _key_for(rules: Rules) -> str:
    return "-".join(str(int(part)) for part in astuple(rules))
