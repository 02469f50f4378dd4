"""The views that games share: a deal with its keypad, a podium, and the base of a course's view."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.chat.outgoing.messages import Button, Key, Keyboard, Kind, Message
from bot.game.facts import RatingChanges
from bot.game.hand import RANKS
from bot.game.mode import Mode
from bot.game.round import BACKSPACE, BRACKETS, OPERATORS, Round
from bot.game.run import Run
from bot.game.scoring import Place
from bot.play.links import Links
from bot.play.runs import Course
from bot.storage.database import Store
from bot.text.language import Language
from bot.text.markup import arithmetic, cards_text, dotted, lines, name, signed, steps_text
from bot.text.pictures.cards import HandPicture

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

OwnCourse = TypeVar("OwnCourse", bound=Course)


def deal(
    _: Language,
    round_: Round,
    terms: Sequence[str],
    notes: Sequence[str | None],
    keys: Keyboard,
    *,
    with_picture: bool,
) -> Message:
    """A deal shows the cards, then its terms on one line, and then a line for each note."""
    cards, rules = round_.hand.cards, round_.hand.rules
    html = lines(
        _("🃏 Make {target} from <code>{hand}</code>", target=rules.target, hand=cards_text(cards)),
        dotted(*terms, steps_text(_, rules)),
        *notes,
    )
    is_drawn = with_picture and all(card in RANKS for card in cards)
    return Message(html, Kind.DEAL, keys, HandPicture(cards, rules.target) if is_drawn else None)


def keypad(
    _: Language, round_: Round, *, takes_claims: bool = False, may_pass: bool = False
) -> Keyboard:
    """A hand that may have no solution gets a key to claim that, in place of the key for hints."""

    def key(label: str, value: str) -> Button:
        return Key(round_.id, value).button(label)

    cards = tuple(key(card, card) for card in map(str, round_.hand.cards))
    operators = tuple(key(arithmetic(sign), sign) for sign in OPERATORS)
    editing = (*(key(sign, sign) for sign in BRACKETS), key("⌫", BACKSPACE))
    if takes_claims:
        return cards, operators, editing, (key(_("No solution"), Key.CLAIM),)
    passing = (key(_("Pass"), Key.PASS),) if may_pass else ()
    return cards, operators, (*editing, key(_("Hint"), Key.HINT), *passing)


def to_the_table(_: Language, links: Links, place: str) -> Keyboard:
    """Give a private chat a row that opens the place at the card table, if there is a table."""
    address = links.to_page(place)
    return ((Button(_("🃏 Play at the card table"), web_app=address),),) if address else ()


def in_rows(buttons: list[Button], most: int = 2) -> Keyboard:
    return tuple(tuple(buttons[start : start + most]) for start in range(0, len(buttons), most))


def stakes(_: Language, mode: Mode) -> str:
    """Say why a game does not count. For one that counts, the text is empty."""
    if mode.is_chosen:
        return _("Chosen hand, no points")
    if mode.counts:
        return ""
    if mode.outcome:
        return _("Other rules, no points for the board")
    return _("Other rules, no points")


def result(html: str, *buttons: Button) -> Message:
    return Message(html, Kind.RESULT, (buttons,) if buttons else ())


def podium(
    _: Language, places: Sequence[Place], ratings: RatingChanges, *, counts_solved: bool = False
) -> list[str]:
    """The rows shame nobody: they leave out whoever achieved nothing, and any fall in rating."""
    rows = []
    for place in places:
        line = place.line
        if not (line.wins or line.late or line.points > 0):
            continue
        before, after = ratings.get(line.person_id, (0, 0))
        rating = rating_line(_, before, after) if after > before else None
        medal = _MEDALS.get(place.number) if line.wins or line.points else None
        who = f"{medal or f'{place.number}.'} {name(_, line.name)}"
        points = _.plural("{n} point", "{n} points", line.points)
        late = _("👏 {count} just too late", count=line.late) if line.late else None
        solved = _.plural("{n} hand solved", "{n} hands solved", line.wins or 0)
        rows.append(dotted(who, points, solved if counts_solved else None, late, rating))
    return rows


def rating_line(_: Language, before: int, after: int) -> str:
    return _("rating {rating} ({change})", rating=after, change=signed(after - before))


@dataclass(frozen=True, slots=True)
class Reader:
    """A reader is what a view knows about whoever will read its message."""

    language: Language
    time_zone: str
    now: float
    links: Links


class CourseView(ABC, Generic[OwnCourse]):
    """A subclass words one kind of run for the private chat."""

    @abstractmethod
    def terms(self, reader: Reader, course: OwnCourse, run: Run) -> list[str]:
        """Return what a deal says under its cards, before the level."""

    def advice(self, reader: Reader, run: Run) -> str | None:
        """Return a last line for a deal."""

    async def way_back(self, _: Language, course: OwnCourse, run: Run, store: Store) -> str | None:
        """Return what a player is told when they put the run aside."""
        return _("Paused. Send /{command} to go on.", command=course.name)

    def offers(self, reader: Reader) -> Keyboard:
        """Return buttons for the message that begins or resumes a run."""
        return ()

    @abstractmethod
    async def without_hand(
        self, reader: Reader, course: OwnCourse, run: Run, store: Store
    ) -> Message:
        """Return the message for a run that has yet to begin, or is over."""
