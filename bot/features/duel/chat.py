"""The /duel command, duels offered through inline mode, and the post that shows one."""

from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from urllib.parse import quote

from telegram import InlineQuery

from bot.chat.feature import ChatFeature, Route
from bot.chat.outgoing.messages import (
    Again,
    Button,
    ButtonData,
    InlineAnswer,
    Job,
    Keyboard,
    Kind,
    Message,
    Rendered,
)
from bot.chat.playing import notices
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import RefusedWithButtons, Request
from bot.chat.routing.sending import Delivered
from bot.chat.views import CourseView, Reader
from bot.engine.slow import SlowWork
from bot.features.duel import play, wording
from bot.features.duel.play import Duel
from bot.features.duel.storage import Duels, Post, Terms
from bot.game.chat import GENERAL
from bot.game.dealing import Order, deal
from bot.game.hand import STANDARD, Hand, Rules
from bot.game.people import GUEST_IDS
from bot.game.run import Run
from bot.play.links import Links, code_from
from bot.play.refusals import Refused, no_hand_by
from bot.storage.database import Database, Store
from bot.text.feedback import missed_hands
from bot.text.language import Language, load_languages, translatable
from bot.text.markup import dotted, lines, plain
from bot.text.reading.rules import read_rule_words, words_for
from bot.text.reading.words import is_word
from bot.text.refusals import explain

_WORDS = translatable("duel|challenge")
_INLINE_TAG = 1


@dataclass(frozen=True)
class Accept(ButtonData):
    prefix = "duel"
    code: str


@dataclass(frozen=True)
class AcceptInline(ButtonData):
    """This button carries the duel's terms, since nothing is stored before the first press."""

    prefix = "duelin"
    words: str
    language: str


@dataclass(frozen=True)
class IfPlayable(Job):
    """This job leaves its message no text if no hand can be solved by these rules."""

    rules: Rules

    async def render(self, html: str, slow: SlowWork, database: Database) -> Rendered:
        hands = await slow.in_process(deal, Order(self.rules), Random(0))
        return Rendered(html if hands else "")


class DuelView(CourseView[Duel]):
    def terms(self, reader: Reader, duel: Duel, run: Run) -> list[str]:
        _ = reader.language
        return [_("Duel {number} of {count}", number=run.played + 1, count=duel.count)]

    def advice(self, reader: Reader, run: Run) -> str | None:
        _ = reader.language
        stakes = _("Speed counts: the quicker you solve a hand, the more it pays.")
        return None if run.played else stakes

    async def way_back(self, _: Language, duel: Duel, run: Run, store: Store) -> str:
        return _("Paused, but this hand's clock runs on. Tap a key under it to go on.")

    async def without_hand(self, reader: Reader, duel: Duel, run: Run, store: Store) -> Message:
        _ = reader.language
        if duel.is_over:
            return _own_result(_, reader.links, duel, duel.missed_by(run))
        return Message(_("🏁 You're done. The result comes when both have played."))


async def _on_command(request: Request, argument: str) -> None:
    context = request.context
    _ = context.language
    terms = _read_terms(argument, context.profile.rules)
    if request.in_private and context.bot.links.has_inline_mode:
        if terms.rules != STANDARD:  # drawing refuses rules that have no hand
            await context.draw(context.chat.id, Order(terms.rules))
        picker = _new_duel(_("Challenge a friend"), context.bot.links, terms)
        await request.reply(Message(wording.challenge(_, terms), keyboard=((picker,),)))
        return
    duel = await play.offer(context, context.new_code(), terms, context.chat.id)
    own, rival = request.person, request.quoted_person
    if own and rival and own.id != rival.id:
        duel = await play.reserve(context, duel.code, own, rival.id)
    message = Message(wording.standing(_, duel), keyboard=_ways_in(context, _, duel))
    await request.reply(replace(message, subject=f"{Duel.name}:{duel.code}"))


async def _offer_inline(
    context: ChatContext, query: InlineQuery, _: Language
) -> InlineAnswer | None:
    words = [word for word in query.query.split() if not is_word(word, _WORDS)]
    try:
        terms = _read_terms(" ".join(words), STANDARD)
    except Refused:
        return None
    button = AcceptInline(_inline_words(terms), _.code).button(_("Play"))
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
    duel = await play.offer(request.context, code_from(inline_id), terms)
    queue = Random(inline_id).choice(GUEST_IDS)
    language = load_languages().closest(pressed.language).code
    post = Post(duel.code, queue, GENERAL, None, inline_id, language)
    await Duels(request.context.store).add_post(post)
    await _seat(request, duel)


async def _accept(request: Request, pressed: Accept) -> None:
    duel = await play.find(request.context.store, pressed.code)
    await _note_post(request.context, duel.code, request.message_id)
    await _seat(request, duel)


async def _seat(request: Request, duel: Duel) -> None:
    """Whoever gets no seat follows the link too, and is there offered a duel of their own."""
    assert request.person
    with suppress(Refused):
        await play.seat(request.context, duel.code, request.person)
    request.opens = request.context.bot.links.to_chat(f"duel-{duel.code}")


async def _follow_link(request: Request, code: str) -> None:
    if not (person := request.in_private):
        return
    _, context = request.language, request.context
    try:
        await play.sit_down(context, code, person, in_chat=True)
    except Refused as refused:
        own = _new_duel(_("Challenge a friend"), context.bot.links, Terms())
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
        keyboard: Keyboard = ((_new_duel(_("Rematch"), links, duel.terms),),)
    elif post.inline_key:
        keyboard = ((AcceptInline(_inline_words(duel.terms), _.code).button(_("Play")),),)
    else:
        keyboard = _ways_in(context, _, duel)
    message = Message(wording.standing(_, duel), Kind.NEWS, keyboard)
    tag = post.message_id or _INLINE_TAG
    context.outbox.withdraw(post.chat_id, tag)
    await context.send(replace(message, edits=post.message_id, edits_inline=post.inline_key), tag)


async def _announce_result(context: ChatContext, over: play.DuelOver) -> None:
    await context.send(_own_result(context.language, context.bot.links, over.duel, over.missed))


def _own_result(_: Language, links: Links, duel: Duel, missed: list[Hand]) -> Message:
    html = lines(wording.standing(_, duel), *missed_hands(_, missed))
    return Message(html, Kind.RESULT, ((_new_duel(_("Rematch"), links, duel.terms),),))


def _ways_in(context: ChatContext, _: Language, duel: Duel) -> Keyboard:
    """In a private chat nobody else can press Play, so there is also a link to pass on."""
    accept = (Accept(duel.code).button(_("Play")),)
    if not (context.chat.is_private and duel.has_free_seat):
        return (accept,)
    link = quote(context.bot.links.to_chat(f"duel-{duel.code}"))
    return (Button(_("Challenge a friend"), url=f"https://t.me/share/url?url={link}"),), accept


def _new_duel(label: str, links: Links, terms: Terms) -> Button:
    """A command names even the standard rules, or it would take those of its chat."""
    if links.has_inline_mode:
        return Button(label, query=f"duel {_inline_words(terms)}".strip())
    return Again("duel", words_for(terms.rules, terms.level)).button(label)


def _read_terms(text: str, usual: Rules) -> Terms:
    asked = read_rule_words(text, usual)
    asked.refuse_rest()
    return Terms(asked.rules, asked.level)


def _inline_words(terms: Terms) -> str:
    return words_for(None if terms.rules == STANDARD else terms.rules, terms.level)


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
        Delivered: _on_delivered,
    },
    commands={"duel": _DUEL},
    links={"duel": Route(_follow_link)},
    buttons={Accept: Route(_accept), AcceptInline: Route(_accept_inline)},
    courses={Duel: DuelView()},
    on_inline=_offer_inline,
)
