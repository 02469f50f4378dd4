"""Who may score, and what a move adds to their statistics and rating."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot import metrics
from bot.game import rating
from bot.game.hand import Hand
from bot.game.people import Contender, Ineligible, Player
from bot.game.rating import RatingChanges
from bot.game.record import COMPANY_SECONDS, SOLO_WINS_A_DAY
from bot.game.round import Round
from bot.game.rules import STANDARD, Rules
from bot.game.scoring import Score
from bot.play.context import Context
from bot.storage.scores import PlayerFacts


@dataclass(frozen=True, slots=True)
class Attempt:
    """A player who is about to make a move that may score in the context's chat."""

    context: Context
    who: Contender
    facts: PlayerFacts
    hand: Hand
    at: float

    @classmethod
    async def begin(
        cls, context: Context, player: Player, round_: Round, *, at: float, peeks_since: float
    ) -> "Attempt":
        facts = await context.store.scores.facts(context.chat.id, player.id, round_, peeks_since)
        who = Contender(player, _ineligibility(facts), await _is_capped(context, player, facts, at))
        return cls(context, who, facts, round_.hand, at)

    async def record(
        self, score: Score | None, mode: str, *, counts: bool, in_streak: bool = True
    ) -> None:
        """With no score, it was a wrong answer. What does not count is kept only as a result."""
        store, chat, player = self.context.store, self.context.chat, self.who.player
        if self.facts.stored_name != player.name:
            await store.players.add(player)
        day = self.context.day_at(self.at)
        if counts:
            record = self.facts.record.after(
                self.hand, score, self.at, day.toordinal(), in_streak=in_streak
            )
            if record.streak and not self.facts.record.streak:
                await store.scores.end_streaks(chat.id)
            await store.scores.save_record(chat.id, player.id, record)
        if score:
            ranked = counts and not chat.is_private
            await store.scores.add_result(
                chat.id, self.hand, score, mode=mode, ranked=ranked, now=self.at, day=day
            )
            store.after_commit(metrics.RESULTS.inc)


async def rate(context: Context, rules: Rules, results: Mapping[Player, float]) -> RatingChanges:
    """Move the ratings of a contest's players. A higher result is a better one."""
    if rules != STANDARD:
        return {}
    points = {player.id: result for player, result in results.items()}
    before = await context.store.players.ratings(points)
    after = rating.after_contest(before, points)
    for player in results:
        if player.id in after:
            await context.store.players.set_rating(player, after[player.id])
    return {user_id: (before[user_id], new) for user_id, new in after.items()}


def _ineligibility(facts: PlayerFacts) -> Ineligible | None:
    if facts.is_excluded:
        return Ineligible.EXCLUDED
    return Ineligible.PEEKED if facts.has_peeked else None


async def _is_capped(context: Context, player: Player, facts: PlayerFacts, at: float) -> bool:
    chat, wins_today = context.chat, facts.record.wins_on(context.day_at(at).toordinal())
    if chat.is_private or wins_today < SOLO_WINS_A_DAY:
        return False
    return not await context.store.scores.has_company(chat.id, player.id, at - COMPANY_SECONDS)
