"""Who may score, and the records and history that follow from play."""

from bot import metrics
from bot.game.facts import Attempted, Chasing, Ending, HandOver
from bot.game.history import PlayedHand
from bot.game.people import Contender, Ineligible
from bot.game.record import COMPANY_SECONDS, SOLO_WINS_A_DAY
from bot.game.round import Round
from bot.game.scoring import Standing
from bot.play.context import Context


async def contender(
    context: Context,
    person_id: int,
    group_id: int | None,
    round_: Round,
    *,
    at: float,
    peeks_since: float | None,
) -> Contender:
    """Find whether a person may score this round. With no `peeks_since`, no peek counts."""
    store = context.store
    if group_id and person_id in await store.members.excluded(group_id):
        return Contender(person_id, Ineligible.EXCLUDED)
    if peeks_since is not None and await _has_peeked(context, person_id, round_, peeks_since):
        return Contender(person_id, Ineligible.PEEKED)
    if group_id is None:
        return Contender(person_id)
    record = await store.scores.record(group_id, person_id)
    day = await context.date_for(group_id, at)
    is_capped = record.wins_on(day.toordinal()) >= SOLO_WINS_A_DAY and not (
        await store.scores.has_company(group_id, person_id, at - COMPANY_SECONDS)
    )
    return Contender(person_id, is_capped=is_capped)


async def standing(context: Context, person_id: int, group_id: int, at: float) -> Standing:
    record = await context.store.scores.record(group_id, person_id)
    chasing = await context.publish(Chasing(group_id, person_id, at))
    return Standing(record.wins, record.best_seconds, chasing.points_behind)


async def _has_peeked(context: Context, person_id: int, round_: Round, since: float) -> bool:
    """A round's own hints are paid for in points.

    Help with an equal hand that the bot dealt by chance counts only once this one has been dealt,
    since until then the player could not know what it would cost.
    """
    peeks = await context.store.peeks.since(person_id, since)
    if peeks and since < round_.dealt_at:
        named = [peek for peek in peeks if not peek.round_id]
        peeks = named + await context.store.peeks.since(person_id, round_.dealt_at)
    return any(peek.round_id != round_.id and peek.gives_away(round_.hand) for peek in peeks)


async def add_to_totals(context: Context, attempt: Attempted) -> None:
    scores, chat_id, at = context.store.scores, attempt.chat_id, attempt.at
    day = await context.date_for(chat_id, at)
    if attempt.counts:
        before = await scores.record(chat_id, attempt.person_id)
        after = before.after(
            attempt.hand, attempt.score, at, day.toordinal(), can_win=attempt.can_win
        )
        if after.streak and not before.streak:
            scores.end_streaks(chat_id)
        scores.save_record(chat_id, attempt.person_id, after)
    if attempt.score:
        scores.add_result(attempt, attempt.score)
        context.store.after_commit(metrics.RESULTS.inc)


async def end_streaks_if_unsolved(context: Context, over: HandOver) -> None:
    if over.ending in (Ending.TIMED_OUT, Ending.SKIPPED) and over.mode.counts:
        context.store.scores.end_streaks(over.room.chat_id)


async def add_to_history(context: Context, played: PlayedHand) -> None:
    context.store.history.save(played)
