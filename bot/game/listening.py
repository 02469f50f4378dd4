"""Telling a move from chat, and from an answer to a hand that is over."""

import re
from enum import Enum, auto

import solver
from bot.game.hand import Cards
from bot.game.table import Table
from solver import Reason, Verdict, might_be_answer, plain_characters

_CLAIM = re.compile(r"\W*(none|no solutions?|([此这]题)?(无解|無解|没有?解))[^\w?]*", re.IGNORECASE)
_LONGEST_CLAIM = 40
_JUST_TOO_LATE_SECONDS = 60
_SECONDS_TO_NOTICE_A_DEAL = 3


class Heard(Enum):
    CHAT = auto()
    CLAIM = auto()
    JUST_TOO_LATE = auto()


def might_be_move(text: str) -> bool:
    """Whether the text is worth a look at the table."""
    return might_be_answer(text) or _is_claim(text)


def hear(
    table: Table, text: str, now: float, *, is_command: bool, replies_to: int | None
) -> Verdict | Heard:
    """The verdict on an attempt at the live hand, or what else the text is."""
    round_ = table.round
    if _is_claim(text):
        heard = _hear_claim(table, now, replies_to)
        if heard is not Heard.CHAT or not is_command:
            return heard
    verdict = solver.check(text, round_.hand.cards) if round_ else None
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


def _hear_claim(table: Table, now: float, replies_to: int | None) -> Heard:
    """A claim names no cards, so only its time and what it replies to tell which hand it means."""
    round_ = table.round
    is_for_past = replies_to and any(replies_to == hand.message_id for hand in table.past)
    is_for_live = round_ and replies_to and replies_to == round_.message_id
    is_noticed = round_ and round_.seconds_at(now) >= _SECONDS_TO_NOTICE_A_DEAL
    if table.past and (is_for_past or not (is_for_live or is_noticed)):
        last = table.past[-1]
        if now - last.ended_at <= _JUST_TOO_LATE_SECONDS and not solver.solve_one(last.cards):
            return Heard.JUST_TOO_LATE
    is_open = round_ and round_.shown_at is not None and table.mode.takes_claims
    return Heard.CLAIM if is_open and not is_for_past else Heard.CHAT


def _hear_for_past(
    table: Table, text: str, now: float, live_cards: Cards, replies_to: int | None
) -> Heard | None:
    for hand in reversed(table.past):
        if hand.cards == live_cards:
            continue
        verdict = solver.check(text, hand.cards)
        if verdict.correct and now - hand.ended_at <= _JUST_TOO_LATE_SECONDS:
            return Heard.JUST_TOO_LATE
        uses_its_cards = verdict.reason in (Reason.CORRECT, Reason.WRONG_VALUE)
        if uses_its_cards or (replies_to is not None and replies_to == hand.message_id):
            return Heard.CHAT
    return None


def _is_claim(text: str) -> bool:
    return len(text) <= _LONGEST_CLAIM and bool(_CLAIM.fullmatch(plain_characters(text)))
