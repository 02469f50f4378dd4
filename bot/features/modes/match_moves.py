"""Moves in a match with a hand each. They cost the group no message."""

import re

from bot.chat.outgoing.messages import Key, Kind
from bot.chat.playing import notices
from bot.chat.playing.request import RefusedWithButtons, Request
from bot.features.modes import play
from bot.features.modes.match_views import deal_me_in
from bot.game.people import Ineligible
from bot.game.round import Round, is_key
from bot.game.scoring import Score
from bot.game.table import Turn
from bot.play import tables
from bot.play.refusals import Refused
from bot.text.feedback import INELIGIBLE, draft, feedback
from bot.text.language import translatable
from bot.text.markup import cards_text, dotted, lines
from bot.text.reading.words import any_of
from solver import Verdict

NOT_COUNTED = "🤷"
_RIGHT = "👍"
_WRONG = "👎"
_PASSED = "👌"
_NO_HAND_TO_PASS = translatable(
    "You have no hand to pass. The round ends when all have finished theirs."
)
# Translators: words with which someone asks to be dealt in, with | between them.
_JOIN = translatable("join|deal me in|i'm in|im in|me too|my cards")


def asks_to_join(text: str) -> bool:
    return bool(re.search(any_of(_JOIN), text.replace("’", "'")))


def under_way(request: Request) -> Refused:
    return RefusedWithButtons(
        "A match is under way. Tap Deal me in to play. Its starter or an admin can /stop it.",
        ((deal_me_in(request.language),),),
    )


async def join(request: Request, pressed: object = None) -> None:
    assert request.person
    context = request.context
    await _show_cards(request, await play.deal_in(context, context.room, request.person))


async def press(request: Request, round_: Round, key: str) -> None:
    """For someone without a hand, any key but Pass deals them in."""
    context, room, person = request.context, request.context.room, request.person
    assert person
    if not (key in (Key.HINT, Key.PASS) or is_key(key, round_.hand.rules.ranks)):
        raise Refused(notices.STALE_BUTTON)
    hand = round_.hand_of(person.id)
    if hand is None and key == Key.PASS:
        raise Refused(_NO_HAND_TO_PASS)
    turn = await play.deal_in(context, room, person)
    if hand is None or person.id in round_.finished:
        await _show_cards(request, turn)
        return
    heading = None
    if key == Key.HINT:
        request.is_alert = True
        turn = await tables.hint(context, room, person)
    elif key == Key.PASS:
        turn = await play.pass_hand(context, room, person, request.at)
    elif key.isdigit() and int(key) not in hand.cards:
        raise Refused(
            "{card} is not one of your cards: {hand}", card=key, hand=cards_text(hand.cards)
        )
    else:
        drafted, turn = await tables.press_key(context, room, person, key, request.at)
        whole = draft(request.language, drafted.draft) if drafted.is_complete else None
        heading = dotted(f"🃏 {cards_text(hand.cards)}", whole)
    assert turn.feedback is not None
    await request.say(lines(heading, feedback(request.language, turn.feedback, hand.rules.target)))


async def mark(request: Request, turn: Turn, verdict: Verdict) -> None:
    """React to a typed answer. A right one that is sent twice is still right."""
    is_counted = isinstance(turn.feedback, Score | Verdict) or turn.feedback is Ineligible.SCORED
    await request.react((_RIGHT if verdict else _WRONG) if is_counted else NOT_COUNTED, Kind.MARK)


async def skip(request: Request, round_: Round) -> None:
    """A player passes their own hand. Only an admin who has none to pass ends the round."""
    context, person = request.context, request.person
    if person and person.id in round_.own_hands.keys() - round_.finished:
        await play.pass_hand(context, context.room, person, request.at)
        await request.react(_PASSED, Kind.MARK)
    elif request.is_admin:
        await tables.skip(context, context.room, person)
    else:
        raise Refused(_NO_HAND_TO_PASS)


async def _show_cards(request: Request, turn: Turn) -> None:
    round_ = turn.table.round
    request.is_alert = True
    hand = round_.hand_of(request.sender_id) if round_ and round_.shown_at is not None else None
    if isinstance(turn.feedback, Ineligible):
        await request.tell(INELIGIBLE[turn.feedback])
    elif hand:
        cards, target = cards_text(hand.cards), hand.rules.target
        await request.tell("🃏 You're in. Make {target} from {hand}", target=target, hand=cards)
    else:
        await request.tell("You're in. Your cards come with the next deal.")
