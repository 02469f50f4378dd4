"""Moves at a table: telling one from chat or from a late answer, and playing it."""

from dataclasses import replace
from enum import Enum, auto

import solver
from bot.game.facts import Attempted, Ending, Hinted, Repeated
from bot.game.hand import CLAIM, Hand
from bot.game.people import Contender, Ineligible
from bot.game.scoring import CLAIM_POINTS, Feat, Score
from bot.game.table import PastHand, Table, Turn, end_hand
from solver import Reason, Verdict, might_be_answer

_JUST_TOO_LATE_SECONDS = 60
_SECONDS_TO_NOTICE_A_DEAL = 3

EXPLANATIONS_FOR_A_PLAYER = 3
EXPLANATIONS_FOR_A_HAND = 6


class Heard(Enum):
    CHAT = auto()
    CLAIM = auto()
    NOT_THEIRS = auto()
    """It answers a hand that was dealt to someone else."""


def might_be_move(text: str) -> bool:
    """Say whether the text is worth reading the table for."""
    return might_be_answer(text) or text == CLAIM


def hear(
    table: Table,
    person_id: int,
    text: str,
    now: float,
    *,
    is_command: bool,
    replies_to: int | None,
) -> Verdict | PastHand | Heard:
    """Return the verdict on an attempt, the hand that it solves too late, or what else it is."""
    round_ = table.round
    if text == CLAIM:
        heard = _hear_claim(table, now, replies_to)
        if heard is not Heard.CHAT or not is_command:
            return heard
    hand = round_.hand_of(person_id) if round_ else None
    verdict = hand.check(text) if hand else None
    if verdict is not None and verdict.correct:
        return verdict
    if for_past := _hear_for_past(table, hand, text, now, replies_to):
        return for_past
    if round_ is None:
        return Heard.CHAT
    if any(_uses_its_cards(other.check(text)) for other in round_.hands if other != hand):
        return Heard.NOT_THEIRS
    if verdict is None:
        return Heard.NOT_THEIRS if is_command else Heard.CHAT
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
    table: Table, live: Hand | None, text: str, now: float, replies_to: int | None
) -> PastHand | Heard | None:
    heard = None
    for past in reversed(table.past):
        if live and past.hand.cards == live.cards:
            continue
        verdict = past.hand.check(text)
        if verdict.correct and now - past.ended_at <= _JUST_TOO_LATE_SECONDS:
            return past
        if _uses_its_cards(verdict) or (replies_to is not None and replies_to == past.message_id):
            heard = Heard.CHAT
    return heard


def _uses_its_cards(verdict: Verdict) -> bool:
    return verdict.reason in (Reason.CORRECT, Reason.WRONG_VALUE, Reason.FRACTION)


def answer(table: Table, who: Contender, verdict: Verdict, now: float) -> Turn:
    round_ = table.live
    if ineligible := ineligibility(table, who):
        if ineligible is Ineligible.PEEKED and not round_.is_shared:  # so that nobody waits for it
            table = replace(table, round=replace(round_, benched=round_.benched | {who.id}))
        return Turn(table, feedback=ineligible)
    mode = table.mode.after_attempt(who.id)
    if verdict.expression is None:
        table = replace(table, mode=mode, round=round_.after_wrong_try(who.id))
        return Turn(table, _attempted(table, who, None, now), verdict)
    own = round_.seen_by(who.id)
    solution = str(verdict.expression)
    seconds = own.seconds_at(now)
    table = replace(table, mode=mode, round=round_.after_solving(who.id, seconds))
    if earlier := mode.earlier_score(own.hand, solution):
        return Turn(table, feedback=Repeated(earlier))
    points = mode.worth(own.hand, solution, seconds, round_.hints.get(who.id, 0))
    return _win(table, who, Score(who.id, Feat.ANSWER, solution, seconds, points), now)


def claim_no_solution(table: Table, who: Contender, now: float) -> Turn:
    if ineligible := ineligibility(table, who):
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
    solution = solver.parse(table.mode.hinted_solution(round_.seen_by(person_id).hand))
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


def _win(table: Table, who: Contender, score: Score, now: float) -> Turn:
    round_ = table.live
    if not table.mode.gives_points:
        score = replace(score, points=0)
    elif who.is_capped and table.mode.counts:
        score = replace(score, points=0, is_capped=True)
    if who.record and table.mode.counts and round_.is_shared:
        score = replace(score, milestone=who.record.milestone(score, who.points_behind))
    table = replace(table, mode=table.mode.after_score(score, now))
    turn = Turn(table)
    if table.mode.is_hand_over(round_, now):
        turn = end_hand(table, Ending.WON, now, score if round_.is_shared else None)
    return Turn(turn.table, _attempted(table, who, score, now) + turn.facts, score)


def _attempted(
    table: Table, who: Contender, score: Score | None, now: float
) -> tuple[Attempted, ...]:
    mode = table.mode
    attempted = Attempted(
        who.id,
        table.room.chat_id,
        mode.name,
        table.live.seen_by(who.id).hand,
        score,
        now,
        mode.counts,
        can_win=table.live.is_shared,
    )
    return () if mode.is_chosen else (attempted,)


def ineligibility(table: Table, who: Contender) -> Ineligible | None:
    round_ = table.live
    if who.id in round_.benched:
        return Ineligible.BENCHED if round_.is_shared else who.ineligible or Ineligible.PASSED
    if who.id in round_.solved_in and not round_.is_shared:
        return Ineligible.SCORED
    # A chosen hand counts for nothing, so even its chooser may solve it.
    return None if table.mode.is_chosen else who.ineligible
