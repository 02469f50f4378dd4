"""Telling a move from chat, and from an answer to a hand that is over."""

from enum import Enum, auto

from bot.game.rules import Cards
from bot.game.table import PastHand, Table
from solver import Reason, Verdict, might_be_answer

CLAIM = "none"
"""The move that says a hand has no solution."""

_JUST_TOO_LATE_SECONDS = 60
_SECONDS_TO_NOTICE_A_DEAL = 3


class Heard(Enum):
    CHAT = auto()
    CLAIM = auto()


def might_be_move(text: str) -> bool:
    """Whether the text is worth a look at the table."""
    return might_be_answer(text) or text == CLAIM


def hear(
    table: Table, text: str, now: float, *, is_command: bool, replies_to: int | None
) -> Verdict | PastHand | Heard:
    """The verdict on an attempt, the hand that it solves just too late, or what else it is."""
    round_ = table.round
    if text == CLAIM:
        heard = _hear_claim(table, now, replies_to)
        if heard is not Heard.CHAT or not is_command:
            return heard
    verdict = round_.hand.check(text) if round_ else None
    if verdict is not None and verdict.correct:
        return verdict
    if for_past := _hear_for_past(
        table, text, now, round_.hand.cards if round_ else (), replies_to
    ):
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
    table: Table, text: str, now: float, live_cards: Cards, replies_to: int | None
) -> PastHand | Heard | None:
    for past in reversed(table.past):
        if past.hand.cards == live_cards:
            continue
        verdict = past.hand.check(text)
        if verdict.correct and now - past.ended_at <= _JUST_TOO_LATE_SECONDS:
            return past
        uses_its_cards = verdict.reason in (Reason.CORRECT, Reason.WRONG_VALUE, Reason.FRACTION)
        if uses_its_cards or (replies_to is not None and replies_to == past.message_id):
            return Heard.CHAT
    return None
