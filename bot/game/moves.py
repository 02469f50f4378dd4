"""Moves at a table: telling one from chat or from a late answer, and playing it."""

from dataclasses import replace
from enum import Enum, auto

import solver
from bot.game.facts import Attempted, Ending, Hinted, Repeated, ScoresGathered
from bot.game.people import Contender, Ineligible
from bot.game.scoring import CLAIM_POINTS, Feat, Score
from bot.game.table import PastHand, Table, Turn, end_hand
from solver import Reason, Verdict, might_be_answer

CLAIM = "none"
"""This move says that a hand has no solution."""

_JUST_TOO_LATE_SECONDS = 60
_SECONDS_TO_NOTICE_A_DEAL = 3

EXPLANATIONS_FOR_A_PLAYER = 3
EXPLANATIONS_FOR_A_HAND = 6


class Heard(Enum):
    CHAT = auto()
    CLAIM = auto()


def might_be_move(text: str) -> bool:
    """Say whether the text is worth reading the table for."""
    return might_be_answer(text) or text == CLAIM


def hear(
    table: Table, text: str, now: float, *, is_command: bool, replies_to: int | None
) -> Verdict | PastHand | Heard:
    """Return the verdict on an attempt, the hand that it solves too late, or what else it is."""
    round_ = table.round
    if text == CLAIM:
        heard = _hear_claim(table, now, replies_to)
        if heard is not Heard.CHAT or not is_command:
            return heard
    verdict = round_.hand.check(text) if round_ else None
    if verdict is not None and verdict.correct:
        return verdict
    if for_past := _hear_for_past(table, text, now, replies_to):
        return for_past
    if round_ is None or verdict is None:
        return Heard.CHAT
    is_reply = replies_to is not None and replies_to == round_.message_id
    # Until the deal is in the chat, only arithmetic with exactly its cards can be meant for it.
    is_unseen = round_.shown_at is None and verdict.reason is Reason.WRONG_CARDS
    is_attempt = verdict.is_attempt or (is_reply and verdict.is_arithmetic)
    return verdict if is_command or (is_attempt and not is_unseen) else Heard.CHAT


def _hear_claim(table: Table, now: float, replies_to: int | None) -> PastHand | Heard:
    """A claim names no cards, so only its time and what it replies to tell which hand it means."""
    round_ = table.round
    is_for_past = replies_to and any(replies_to == hand.message_id for hand in table.past)
    is_for_live = round_ and replies_to and replies_to == round_.message_id
    is_noticed = round_ and round_.seconds_at(now) >= _SECONDS_TO_NOTICE_A_DEAL
    if table.past and (is_for_past or not (is_for_live or is_noticed)):
        last = table.past[-1]
        if now - last.ended_at <= _JUST_TOO_LATE_SECONDS and not last.hand.solution_count:
            return last
    is_open = round_ and round_.shown_at is not None and table.mode.takes_claims
    return Heard.CLAIM if is_open and not is_for_past else Heard.CHAT


def _hear_for_past(
    table: Table, text: str, now: float, replies_to: int | None
) -> PastHand | Heard | None:
    for past in reversed(table.past):
        if table.round and past.hand.cards == table.round.hand.cards:
            continue
        verdict = past.hand.check(text)
        if verdict.correct and now - past.ended_at <= _JUST_TOO_LATE_SECONDS:
            return past
        uses_its_cards = verdict.reason in (Reason.CORRECT, Reason.WRONG_VALUE, Reason.FRACTION)
        if uses_its_cards or (replies_to is not None and replies_to == past.message_id):
            return Heard.CHAT
    return None


def answer(table: Table, who: Contender, verdict: Verdict, now: float, *, is_typed: bool) -> Turn:
    """Play an answer. One that is typed can be read by everyone, even if it does not score."""
    round_ = table.live
    solution = str(verdict.expression)
    score = Score(who.id, Feat.ANSWER, solution, round_.seconds_at(now), 0)
    shown = score if is_typed and verdict else None
    if ineligible := _ineligibility(table, who):
        after = table.mode.after_showing(round_.hand, shown) if shown else table.mode
        return Turn(table if after is table.mode else replace(table, mode=after), (), ineligible)
    mode = table.mode.after_attempt(who.id)
    if verdict.expression is None:
        table = replace(table, mode=mode, round=round_.after_wrong_try(who.id))
        return Turn(table, _attempted(table, who, None, now), verdict)
    table = replace(table, mode=mode, round=round_.after_solving(who.id, score.seconds))
    if earlier := mode.earlier_score(round_.hand, solution):
        if mode.seconds_open and who.id not in round_.solved_in:
            table = replace(table, mode=mode.after_late_answer(who.id))
        return replace(_unless_over(table, None, now), feedback=Repeated(earlier))
    points = mode.worth(round_.hand, solution, score.seconds, round_.hints.get(who.id, 0))
    if mode.first_score:
        return _win(table, who, replace(score, points=points // 2, is_runner_up=True), now, shown)
    return _win(table, who, replace(score, points=points), now, shown)


def claim_no_solution(table: Table, who: Contender, now: float) -> Turn:
    if ineligible := _ineligibility(table, who):
        return Turn(table, feedback=ineligible)
    round_ = table.live
    mode = table.mode.after_attempt(who.id)
    score = Score(who.id, Feat.CLAIM, None, round_.seconds_at(now), CLAIM_POINTS)
    if not round_.hand.solutions:
        round_ = round_.after_solving(who.id, score.seconds)
        return _win(replace(table, mode=mode, round=round_), who, score, now)
    penalty = replace(score, feat=Feat.FALSE_CLAIM, points=-CLAIM_POINTS * mode.gives_points)
    round_ = replace(round_.after_wrong_try(who.id), benched=round_.benched | {who.id})
    table = replace(table, mode=mode, round=round_)
    return Turn(table, _attempted(table, who, penalty, now), penalty)


def take_hint(table: Table, person_id: int) -> Turn:
    round_ = table.live.after_hint(person_id)
    solution = solver.parse(table.mode.hinted_solution(round_.hand))
    hinted = Hinted(solution, round_.hints[person_id], costs_points=table.mode.gives_points)
    return Turn(replace(table, round=round_), feedback=hinted)


def ration_explanation(turn: Turn, person_id: int) -> Turn:
    """Spend one of the hand's explanations on a refusal, or drop it if none is left."""
    if not isinstance(turn.feedback, Verdict | Ineligible):
        return turn
    round_ = turn.table.live
    given = round_.explanations
    own = given.get(person_id, 0)
    # A player who cannot score is always told so once, or their right answer would be ignored.
    is_owed = isinstance(turn.feedback, Ineligible) and not own
    is_spent = own >= EXPLANATIONS_FOR_A_PLAYER or sum(given.values()) >= EXPLANATIONS_FOR_A_HAND
    if is_spent and not is_owed:
        return replace(turn, feedback=None)
    round_ = replace(round_, explanations=given | {person_id: own + 1})
    return replace(turn, table=replace(turn.table, round=round_))


def _win(
    table: Table, who: Contender, score: Score, now: float, shown: Score | None = None
) -> Turn:
    if not table.mode.gives_points:
        score = replace(score, points=0)
    elif who.is_capped and table.mode.counts:
        score = replace(score, points=0, is_capped=True)
    if who.record and table.mode.counts and not score.is_runner_up:
        score = replace(score, milestone=who.record.milestone(score, who.points_behind))
    mode = table.mode.after_score(score, now)
    table = replace(table, mode=mode.after_showing(table.live.hand, shown) if shown else mode)
    turn = _unless_over(table, score, now)
    return Turn(turn.table, _attempted(table, who, score, now) + turn.facts, score)


def _unless_over(table: Table, score: Score | None, now: float) -> Turn:
    """End the hand if it is over. One that stays open announces its win, and gets a deadline."""
    mode = table.mode
    if mode.is_hand_over(table.live):
        return end_hand(table, Ending.WON, now, score)
    if not (score and mode.seconds_open) or table.live.closes_at:
        return Turn(table)
    round_ = replace(table.live, closes_at=now + mode.seconds_open)
    return Turn(replace(table, round=round_), (ScoresGathered(table.room, mode, round_, (score,)),))


def _attempted(
    table: Table, who: Contender, score: Score | None, now: float
) -> tuple[Attempted, ...]:
    mode = table.mode
    attempted = Attempted(
        who.id,
        table.room.chat_id,
        mode.name,
        table.live.hand,
        score,
        now,
        mode.counts,
        can_win=True,
    )
    return () if mode.is_chosen else (attempted,)


def _ineligibility(table: Table, who: Contender) -> Ineligible | None:
    if who.id in table.live.benched:
        return Ineligible.BENCHED
    if table.mode.has_scored(who.id):
        return Ineligible.SCORED
    # A chosen hand counts for nothing, so even its chooser may solve it.
    return None if table.mode.is_chosen else who.ineligible
