"""A duel's messages and buttons in a chat."""

from dataclasses import dataclass
from urllib.parse import quote

from bot.chat.outgoing.messages import (
    Again,
    Button,
    ButtonData,
    Keyboard,
    Kind,
    Message,
)
from bot.chat.playing.context import ChatContext
from bot.chat.views import CourseView, Reader, to_the_table
from bot.features.duel import play, wording
from bot.features.duel.play import Duel
from bot.features.duel.storage import Terms
from bot.game.hand import STANDARD, Hand
from bot.game.run import Run
from bot.play.links import Links
from bot.storage.database import Store
from bot.text.feedback import missed_hands
from bot.text.language import Language
from bot.text.markup import lines
from bot.text.reading.rules import words_for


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
class DealFirstHand(ButtonData):
    prefix = "duelgo"
    code: str


@dataclass(frozen=True)
class Rematch(ButtonData):
    prefix = "rematch"
    code: str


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
            return own_result(_, reader.links, duel, duel.missed_by(run))
        if not duel.is_open(reader.now):
            return Message(_("🏁 Counting the last answers…"))
        return Message(_("🏁 You're done. The result comes when both have played."))


def own_result(_: Language, links: Links, duel: Duel, missed: list[Hand]) -> Message:
    html = lines(wording.standing(_, duel), *missed_hands(_, missed))
    return Message(html, Kind.RESULT, way_on(_, links, duel))


def seat_offer(context: ChatContext, duel: Duel) -> Message:
    _ = context.language
    here = (DealFirstHand(duel.code).button(_("Play")),)
    keyboard = (here, *to_the_table(_, context.bot.links, f"duel-{duel.code}"))
    return Message(wording.standing(_, duel), keyboard=keyboard)


def way_on(_: Language, links: Links, duel: Duel) -> Keyboard:
    if sum(seat.person_id is not None for seat in duel.seats) == play.PLAYERS:
        return ((Rematch(duel.code).button(_("Rematch")),),)
    return ((new_duel(_("Challenge a friend"), links, duel.terms),),)


def ways_in(context: ChatContext, _: Language, duel: Duel) -> Keyboard:
    """In a private chat nobody else can press Play, so there is also a link to pass on."""
    accept = (Accept(duel.code).button(_("Play")),)
    if not context.chat.is_private:
        return (accept,)
    table = to_the_table(_, context.bot.links, f"duel-{duel.code}")
    if not duel.has_free_seat:
        return accept, *table
    link = quote(context.bot.links.to_chat(f"duel-{duel.code}"))
    return (
        (Button(_("Challenge a friend"), url=f"https://t.me/share/url?url={link}"),),
        accept,
        *table,
    )


def new_duel(label: str, links: Links, terms: Terms) -> Button:
    """A command names even the standard rules, or it would take those of its chat."""
    if links.has_inline_mode:
        return Button(label, query=f"duel {inline_words(terms)}".strip())
    return Again("duel", words_for(terms.rules, terms.level)).button(label)


def inline_words(terms: Terms) -> str:
    return words_for(None if terms.rules == STANDARD else terms.rules, terms.level)
