"""The /duel command, duels offered through inline mode, and the post that shows one."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from random import Random

from telegram import InlineQuery

from bot.chat.feature import ChatFeature, Route
from bot.chat.outgoing.messages import (
    InlineAnswer,
    Job,
    Kind,
    Message,
    Rendered,
)
from bot.chat.playing import notices
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import RefusedWithButtons, Request
from bot.chat.routing.sending import Delivered
from bot.engine.slow import SlowWork
from bot.features.duel import play, views, wording
from bot.features.duel.play import Duel
from bot.features.duel.storage import Duels, Post, Terms
from bot.features.duel.views import Accept, AcceptInline, DealFirstHand, DuelView, Rematch
from bot.game.chat import GENERAL
from bot.game.dealing import Order, deal
from bot.game.hand import STANDARD, Rules
from bot.game.people import GUEST_IDS
from bot.play.links import code_from
from bot.play.refusals import Refused, no_hand_by
from bot.storage.database import Database
from bot.text.language import Language, load_languages, translatable
from bot.text.markup import dotted, lines, plain
from bot.text.reading.rules import read_rule_words
from bot.text.reading.words import is_word
from bot.text.refusals import explain

_WORDS = translatable("duel|challenge")
_INLINE_TAG = 1
_LATEST_CHECKED = 20


@dataclass(frozen=True)
class IfPlayable(Job):
    """This job leaves its message no text if no hand can be solved by these rules."""

    rules: Rules

    async def render(self, html: str, slow: SlowWork, database: Database) -> Rendered:
        hands = await slow.in_process(deal, Order(self.rules), Random(0))
        return Rendered(html if hands else "")


async def _on_command(request: Request, argument: str) -> None:
    context = request.context
    _ = context.language
    terms = _read_terms(argument, context.profile.rules)
    if request.in_private and context.bot.links.has_inline_mode:
        if terms.rules != STANDARD:  # drawing refuses rules that have no hand
            await context.draw(context.chat.id, Order(terms.rules))
        picker = views.new_duel(_("Challenge a friend"), context.bot.links, terms)
        await request.reply(Message(wording.challenge(_, terms), keyboard=((picker,),)))
        return
    duel = await play.offer(context, context.new_code(), terms, context.chat.id)
    own, rival = request.person, request.quoted_person
    if own and rival and own.id != rival.id:
        duel = await play.reserve(context, duel.code, own, rival.id)
    await _post(request, duel)


async def _post(request: Request, duel: Duel) -> None:
    context = request.context
    _ = context.language
    message = Message(wording.standing(_, duel), keyboard=views.ways_in(context, _, duel))
    await request.reply(replace(message, subject=f"{Duel.name}:{duel.code}"))


async def _offer_inline(
    context: ChatContext, query: InlineQuery, _: Language
) -> InlineAnswer | None:
    words = [word for word in query.query.split() if not is_word(word, _WORDS)]
    try:
        terms = _read_terms(" ".join(words), STANDARD)
    except Refused:
        return None
    button = AcceptInline(views.inline_words(terms), _.code).button(_("Play"))
    job = None if terms.rules == STANDARD else IfPlayable(terms.rules)
    return InlineAnswer(
        query.id,
        plain(dotted(_("Challenge a friend"), wording.terms_text(_, terms))),
        Message(wording.challenge(_, terms), keyboard=((button,),), job=job),
        _("Or type four cards for a solution"),
        instead=plain(explain(_, no_hand_by(terms.rules))),
    )


async def _accept_inline(request: Request, pressed: AcceptInline) -> None:
    """No hand is drawn yet, since a press that waited for that could no longer open a link."""
    if (inline_id := request.inline_id) is None:
        raise Refused(notices.STALE_BUTTON)
    terms = _read_terms(pressed.words, STANDARD)
    code = await Duels(request.context.store).code_posted_inline(inline_id) or code_from(inline_id)
    duel = await play.offer(request.context, code, terms)
    queue = Random(inline_id).choice(GUEST_IDS)
    language = load_languages().closest(pressed.language).code
    post = Post(duel.code, queue, GENERAL, None, inline_id, language)
    await Duels(request.context.store).add_post(post)
    await _seat(request, duel)


async def _accept(request: Request, pressed: Accept) -> None:
    duel = await play.find(request.context.store, pressed.code)
    await _note_post(request.context, duel.code, request.message_id)
    await (_deal_first_hand(request, pressed) if request.in_private else _seat(request, duel))


async def _seat(request: Request, duel: Duel) -> None:
    """Whoever gets no seat follows the link too, and is there offered a duel of their own."""
    assert request.person
    with suppress(Refused):
        await play.seat(request.context, duel.code, request.person)
    request.opens = request.context.bot.links.to_chat(f"duel-{duel.code}")


async def _follow_link(request: Request, code: str) -> None:
    """Where there is a card table, the player first chooses where to play, and no clock runs."""
    context = request.context
    if not (person := request.in_private):
        return
    with _or_a_duel_of_their_own(request):
        duel = await play.seat(context, code, person)
        has_begun = await duel.run_of(context.store, person.id)
        if context.bot.links.web_url and duel.is_open(context.now) and not has_begun:
            await request.reply(views.seat_offer(context, duel))
        else:
            await play.sit_down(context, code, person, in_chat=True)


async def _deal_first_hand(request: Request, pressed: Accept | DealFirstHand) -> None:
    if person := request.in_private:
        with _or_a_duel_of_their_own(request):
            await play.sit_down(request.context, pressed.code, person, in_chat=True)


async def offer_waiting_seat(request: Request) -> None:
    """In private, offer the latest duel in which the sender has hands to play."""
    context, person = request.context, request.in_private
    duels = await play.duels_of(context.store, person.id, _LATEST_CHECKED) if person else []
    if waiting := [duel for duel in duels if duel.awaits(request.sender_id, context.now)]:
        await request.reply(views.seat_offer(context, waiting[0]))


async def _ask_for_rematch(request: Request, pressed: Rematch) -> None:
    """Anywhere but in the bot's own chat, the press leads there. A group also gets the new post."""
    context = request.context
    assert request.person
    if request.in_private and not request.inline_id:
        await _follow_rematch_link(request, pressed.code)
        return
    with suppress(Refused):
        is_new = not await Duel.find(context.store, play.rematch_code(pressed.code))
        duel = await play.rematch(context, pressed.code, request.person)
        if is_new and not request.inline_id:
            await _post(request, duel)
    request.opens = context.bot.links.to_chat(f"rematch-{pressed.code}")


async def _follow_rematch_link(request: Request, code: str) -> None:
    if person := request.in_private:
        with _or_a_duel_of_their_own(request):
            duel = await play.rematch(request.context, code, person)
        await _follow_link(request, duel.code)


@contextmanager
def _or_a_duel_of_their_own(request: Request) -> Iterator[None]:
    """Give any refusal a button for a new duel."""
    _ = request.language
    try:
        yield
    except Refused as refused:
        own = views.new_duel(_("Challenge a friend"), request.context.bot.links, Terms())
        raise RefusedWithButtons(refused.text, ((own,),), **refused.values) from refused


async def _on_delivered(context: ChatContext, delivered: Delivered) -> None:
    kind, _, code = delivered.subject.partition(":")
    if kind == Duel.name:
        await _note_post(context, code, delivered.message_id)


async def _note_post(context: ChatContext, code: str, message_id: int | None) -> None:
    if message_id:
        room = context.room
        post = Post(code, room.chat_id, room.topic, message_id, None, context.language.code)
        await Duels(context.store).add_post(post)


async def _edit_post(context: ChatContext, outdated: play.PostOutdated) -> None:
    duel, post = outdated.duel, outdated.post
    _ = load_languages().closest(post.language)
    if duel.is_over:
        links = replace(context.bot.links, has_inline_mode=bool(post.inline_key))
        keyboard = views.way_on(_, links, duel)
    elif post.inline_key:
        keyboard = ((AcceptInline(views.inline_words(duel.terms), _.code).button(_("Play")),),)
    else:
        keyboard = views.ways_in(context, _, duel)
    message = Message(wording.standing(_, duel), Kind.NEWS, keyboard)
    tag = post.message_id or _INLINE_TAG
    context.outbox.withdraw(post.chat_id, tag)
    await context.send(replace(message, edits=post.message_id, edits_inline=post.inline_key), tag)


async def _announce_result(context: ChatContext, over: play.DuelOver) -> None:
    await context.send(
        views.own_result(context.language, context.bot.links, over.duel, over.missed)
    )


async def _announce_rematch(context: ChatContext, offered: play.RematchOffered) -> None:
    offer = views.seat_offer(context, offered.duel)
    html = lines(wording.rematch_offer(context.language, offered.duel), "", offer.html)
    await context.send(replace(offer, html=html, kind=Kind.RESULT))


def _read_terms(text: str, usual: Rules) -> Terms:
    asked = read_rule_words(text, usual)
    asked.refuse_rest()
    return Terms(asked.rules, asked.level)


_DUEL = Route(
    _on_command,
    translatable("five hands against a friend"),
    is_offered=True,
    words=_WORDS,
    example="/duel hard",
)
FEATURE = ChatFeature(
    listeners={
        play.PostOutdated: _edit_post,
        play.DuelOver: _announce_result,
        play.RematchOffered: _announce_rematch,
        Delivered: _on_delivered,
    },
    commands={"duel": _DUEL},
    links={"duel": Route(_follow_link), "rematch": Route(_follow_rematch_link)},
    buttons={
        Accept: Route(_accept),
        AcceptInline: Route(_accept_inline),
        DealFirstHand: Route(_deal_first_hand),
        Rematch: Route(_ask_for_rematch),
    },
    courses={Duel: DuelView()},
    on_inline=_offer_inline,
)
