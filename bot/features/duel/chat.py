"""/duel, and duels offered through inline mode."""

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
    Keyboard,
    Kind,
    Message,
)
from bot.chat.playing import notices
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import RefusedWithButtons, Request
from bot.chat.views import CourseView, Reader
from bot.features.duel import play, wording
from bot.features.duel.play import DuelPost, Duels, Terms
from bot.game.chat import GENERAL
from bot.game.hand import STANDARD, Rules
from bot.game.people import GUEST_IDS
from bot.game.run import Run
from bot.play.links import Links, code_from
from bot.play.refusals import Refused
from bot.storage.database import Store
from bot.text.feedback import missed_hands
from bot.text.language import Language, load_languages, translatable
from bot.text.markup import dotted, lines, plain
from bot.text.reading.rules import read_rule_words, words_for
from bot.text.reading.words import is_word

_WORDS = translatable("duel|challenge")
_INLINE_TAG = 1


@dataclass(frozen=True)
class Accept(ButtonData):
    prefix = "duel"
    code: str


@dataclass(frozen=True)
class AcceptInline(ButtonData):
    """It carries all there is to know, since nothing is stored before the first press."""

    prefix = "duelin"
    words: str
    language: str


class DuelView(CourseView[play.DuelCourse]):
    def terms(self, reader: Reader, course: play.DuelCourse, run: Run) -> list[str]:
        _, count = reader.language, len(course.race.hands)
        return [_("Duel {number} of {count}", number=run.played + 1, count=count)]

    def advice(self, reader: Reader, run: Run) -> str | None:
        _ = reader.language
        return (
            None
            if run.played
            else _("Speed counts: the quicker you solve a hand, the more it pays.")
        )

    async def way_back(self, _: Language, course: play.DuelCourse, run: Run, store: Store) -> str:
        return _("Paused, but this hand's clock runs on. Tap a key under it to go on.")

    async def without_hand(
        self, reader: Reader, course: play.DuelCourse, run: Run, store: Store
    ) -> Message:
        _, duel = reader.language, await play.find(store, course.key)
        if duel.is_over:
            return _own_result(_, reader.links, duel, run)
        return Message(_("🏁 You're done. The result comes when both have played."))


async def duel(request: Request, argument: str) -> None:
    """Where inline mode is off, a private chat gets a link to pass on."""
    context, _, links = request.context, request.context.language, request.context.bot.links
    terms = _read_terms(argument, context.profile.rules)
    if request.in_private and links.has_inline_mode:
        picker = Button(_("Challenge a friend"), query=_query(terms))
        await request.reply(Message(wording.challenge(_, terms), keyboard=((picker,),)))
        return
    challenge = await play.offer(context, context.new_code(), terms)
    await play.draw(context, challenge, context.chat.id)
    keyboard: Keyboard = ((Accept(challenge.code).button(_("Play")),),)
    own, rival = request.person, request.quoted_person
    if request.in_private:
        link = quote(links.to_chat(f"duel-{challenge.code}"))
        keyboard = (
            (Button(_("Challenge a friend"), url=f"https://t.me/share/url?url={link}"),),
            *keyboard,
        )
    elif own and rival and own.id != rival.id:
        for person in (own, rival):
            await play.seat(context, challenge.code, person)
    html = wording.standing(_, await play.find(context.store, challenge.code))
    await request.reply(Message(html, keyboard=keyboard))


async def offer_inline(
    context: ChatContext, query: InlineQuery, _: Language
) -> InlineAnswer | None:
    words = [word for word in query.query.split() if not is_word(word, _WORDS)]
    try:
        terms = _read_terms(" ".join(words), STANDARD)
    except Refused:
        return None
    button = AcceptInline(_words(terms), _.code).button(_("Play"))
    title = plain(dotted(_("Challenge a friend"), wording.terms_text(_, terms)))
    message = Message(wording.challenge(_, terms), keyboard=((button,),))
    return InlineAnswer(query.id, title, message, _("Or type four cards for a solution"))


async def _accept_inline(request: Request, pressed: AcceptInline) -> None:
    if (inline_id := request.inline_id) is None:
        raise Refused(notices.STALE_BUTTON)
    terms = _read_terms(pressed.words, STANDARD)
    challenge = await play.offer(request.context, code_from(inline_id), terms)
    queue = Random(inline_id).choice(GUEST_IDS)
    language = load_languages().closest(pressed.language).code
    await _seat(
        request,
        DuelPost(challenge.code, queue, GENERAL, None, inline_id, language, challenge.ends_at),
    )


async def _accept(request: Request, pressed: Accept) -> None:
    context, room = request.context, request.context.room
    challenge = (await play.find(context.store, pressed.code)).challenge
    place = room.chat_id, room.topic, request.message_id
    await _seat(
        request, DuelPost(challenge.code, *place, None, context.language.code, challenge.ends_at)
    )


async def _seat(request: Request, post: DuelPost) -> None:
    """Whoever gets no seat follows the link too, and is there offered a duel of their own."""
    context, duels = request.context, Duels(request.context.store)
    assert request.person
    if (post.message_id or post.inline_key) and not await duels.post_of(post.code):
        duels.save_post(post)
    with suppress(Refused):
        await play.seat(context, post.code, request.person)
    request.opens = context.bot.links.to_chat(f"duel-{post.code}")


async def _follow_link(request: Request, code: str) -> None:
    if not (person := request.in_private):
        return
    context, _ = request.context, request.language
    try:
        await play.sit_down(context, code, person, in_chat=True)
    except Refused as refused:
        own = _new_duel(_("Challenge a friend"), context.bot.links, Terms())
        raise RefusedWithButtons(refused.text, ((own,),), **refused.values) from refused


async def edit_post(context: ChatContext, outdated: play.PostOutdated) -> None:
    duel, post = outdated.duel, outdated.post
    _, terms = load_languages().closest(post.language), duel.challenge.terms
    if not duel.is_decided:
        accept = AcceptInline(_words(terms), _.code) if post.inline_key else Accept(post.code)
        button = accept.button(_("Play"))
    elif post.inline_key:
        button = Button(_("Rematch"), query=_query(terms))
    else:
        button = Again("duel", _words(terms)).button(_("Rematch"))
    message = Message(wording.standing(_, duel), Kind.NEWS, ((button,),))
    tag = post.message_id or _INLINE_TAG
    context.outbox.withdraw(post.chat_id, tag)
    await context.send(replace(message, edits=post.message_id, edits_inline=post.inline_key), tag)


async def announce_result(context: ChatContext, over: play.DuelOver) -> None:
    await context.send(_own_result(context.language, context.bot.links, over.duel, over.run))


def _own_result(_: Language, links: Links, duel: play.Duel, run: Run) -> Message:
    html = lines(wording.standing(_, duel), *missed_hands(_, duel.missed_by(run)))
    return Message(html, Kind.RESULT, ((_new_duel(_("Rematch"), links, duel.challenge.terms),),))


def _new_duel(label: str, links: Links, terms: Terms) -> Button:
    if links.has_inline_mode:
        return Button(label, query=_query(terms))
    return Again("duel", _words(terms)).button(label)


def _read_terms(text: str, usual: Rules) -> Terms:
    asked = read_rule_words(text, usual)
    asked.refuse_rest()
    return Terms(asked.rules, asked.level)


def _words(terms: Terms) -> str:
    return words_for(None if terms.rules == STANDARD else terms.rules, terms.level)


def _query(terms: Terms) -> str:
    return f"duel {_words(terms)}".strip()


_DUEL = Route(
    duel, translatable("five hands against a friend"), is_offered=True, example="/duel hard"
)
FEATURE = ChatFeature(
    listeners={play.PostOutdated: edit_post, play.DuelOver: announce_result},
    commands={"duel": _DUEL},
    links={"duel": Route(_follow_link)},
    buttons={Accept: Route(_accept), AcceptInline: Route(_accept_inline)},
    courses={play.DuelCourse: DuelView()},
    on_inline=offer_inline,
)
