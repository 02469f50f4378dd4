"""Who may score, and the totals and ratings that follow from play."""

from dataclasses import replace
from typing import TypeVar

from bot import metrics
from bot.game.facts import Attempted, Ending, GameOver, HandOver, MembershipChanged, RaceOver
from bot.game.history import PlayedHand
from bot.game.people import Contender, Ineligible
from bot.game.periods import Period, Unit
from bot.game.rating import Rating, after_contest
from bot.game.record import COMPANY_SECONDS, SOLO_WINS_A_DAY
from bot.game.round import Round
from bot.game.rules import STANDARD
from bot.game.scoring import Standing
from bot.play.context import Context

_Over = TypeVar("_Over", GameOver, RaceOver)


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
    week = Period.around(await context.date_for(group_id, at), Unit.WEEK)
    behind = await context.store.boards.points_behind(group_id, week, person_id)
    return Standing(record.wins, record.best_seconds, behind)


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
        scores.add_result(attempt, attempt.score, day)
        context.store.after_commit(metrics.RESULTS.inc)


async def note_member(context: Context, played: Attempted | PlayedHand) -> None:
    if played.chat_id != played.person_id:
        await add_member(context, played.chat_id, played.person_id)


async def add_member(context: Context, group_id: int, person_id: int) -> None:
    if await context.store.members.add(group_id, person_id, context.now):
        await context.publish(MembershipChanged(group_id, person_id))


async def note_presence(
    context: Context, group_id: int, person_id: int, *, is_present: bool
) -> None:
    if await context.store.members.set_present(group_id, person_id, is_present=is_present):
        await context.publish(MembershipChanged(group_id, person_id))


async def end_streaks_if_unsolved(context: Context, over: HandOver) -> None:
    if over.ending in (Ending.TIMED_OUT, Ending.SKIPPED) and over.mode.counts:
        context.store.scores.end_streaks(over.room.chat_id)


async def rate(context: Context, over: _Over) -> _Over:
    """A contest by the standard rules moves its players' ratings, which are added to the fact."""
    contest, people = over.contest, context.store.people
    if contest is None or contest.rules != STANDARD:
        return over
    before = dict.fromkeys(contest.results, Rating()) | await people.ratings(contest.results)
    after = after_contest(before, contest.results)
    for person_id, rating in after.items():
        await people.set_rating(person_id, rating)
    return replace(over, ratings={it: (before[it], rating) for it, rating in after.items()})
