"""The messages and buttons about a set, for its owner, its group and its pupils."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from bot.chat.outgoing.messages import Button, ButtonData, Keyboard, Kind, Message, Number
from bot.chat.views import CourseView, Reader, in_rows, result
from bot.features.sets.play import SetCourse
from bot.features.sets.report import GRADE_NAMES, PEEKED, Grade, Report
from bot.features.sets.storage import HandSet
from bot.game.dealing import Order
from bot.game.hand import Hand
from bot.game.people import Names
from bot.game.run import Run
from bot.storage.database import Store
from bot.text import markup
from bot.text.language import Language, translatable
from bot.text.markup import at_most, cards_text, count_that_fit, dotted, lines, rules_text
from bot.text.refusals import for_example

Part = Literal["picture", "names", "csv"]

SET_EXAMPLE = '/set 10 easy whole 1-9 "Week 3" until Friday'
NO_PUPILS = translatable("Nobody has begun this set yet.")
_SQUARES = dict(zip(Grade, "🟩🟨🟥⬜", strict=True))
_ROOM_FOR_NAMES = 3900  # of the 4,096 UTF-16 units that a message holds
_MOST_NAMES = 45  # a message also holds only 100 pieces of formatting
_SETS_A_PAGE = 10
_LAST_MINUTE_OF_A_DAY = 24 * 60 - 1


@dataclass(frozen=True)
class Begin(ButtonData):
    """This button begins a set, or goes back to its passed hands."""

    prefix = "set"
    code: str


@dataclass(frozen=True)
class Manage(ButtonData):
    prefix = "myset"
    code: str
    action: Literal["show", "report", "print", "extend", "close", "delete"]


@dataclass(frozen=True)
class Confirm(ButtonData):
    prefix = "endset"
    code: str
    action: Literal["close", "delete"]
    asked_at: Number


@dataclass(frozen=True)
class TurnPage(ButtonData):
    prefix = "sets"
    number: Number


class SetView(CourseView[SetCourse]):
    def terms(self, reader: Reader, course: SetCourse, run: Run) -> list[str]:
        _ = reader.language
        count = len(course.hand_set.hands)
        return [_("Hand {number} of {count}", number=run.position + 1, count=count)]

    async def way_back(self, _: Language, course: SetCourse, run: Run, store: Store) -> str:
        return _("Paused. Tap a key under the hand, or open the set's link, to go on.")

    async def without_hand(
        self, reader: Reader, course: SetCourse, run: Run, store: Store
    ) -> Message:
        _ = reader.language
        total = len(course.hand_set.hands)
        solved = _("You solved {count} of {total}.", count=run.solved, total=total)
        html = lines(heading(reader, course.hand_set), solved)
        if run.solved == total or not course.is_open(reader.now):
            return Message(html)
        again = Begin(course.hand_set.code).button(_("Try the passed hands again"))
        return Message(html, keyboard=((again,),))


def how_to(_: Language) -> str:
    return lines(
        _(
            "A set is a list of hands for a class or a friend. You get a link to share, and a"
            " /report of who did what. /sets lists yours, and /sheet makes one to print."
        ),
        for_example(_, SET_EXAMPLE),
        for_example(_, "/set 1 2 3 4, 3 3 8 8"),
    )


def heading(reader: Reader, hand_set: HandSet) -> str:
    _ = reader.language
    return lines(
        f"📚 {_title(_, hand_set)}",
        dotted(about_hands(_, hand_set.hands), _closing(reader, hand_set)),
    )


def about_hands(_: Language, hands: Sequence[Hand]) -> str:
    return dotted(_.plural("{n} hand", "{n} hands", len(hands)), rules_text(_, hands[0].rules))


def shortfall(_: Language, hand_set: HandSet, order: Order) -> str | None:
    count = len(hand_set.hands)
    asked = len(order.chosen or order.levels)
    text = _("These rules gave only {count} of the {asked} hands.", count=count, asked=asked)
    return text if count < asked else None


def invitation(reader: Reader, hand_set: HandSet) -> Message:
    _ = reader.language
    link = reader.links.to_chat(f"set-{hand_set.code}")
    return result(lines(heading(reader, hand_set), link), Button(_("Join"), url=link))


def welcome(reader: Reader, hand_set: HandSet, names: Names) -> Message:
    _ = reader.language
    who_sees = _(
        "{name} made this set, and will see your name, answers, times, wrong tries and hints, and"
        " which hands you look up. There is no clock, and you can stop and come back.",
        name=markup.name(_, names.get(hand_set.owner_id)),
    )
    html = lines(heading(reader, hand_set), "", who_sees)
    return Message(html, keyboard=((Begin(hand_set.code).button(_("Start now")),),))


def own_set(reader: Reader, hand_set: HandSet) -> Message:
    """An owner gets this for following the pupils' link."""
    _ = reader.language
    preview = Begin(hand_set.code).button(_("Preview it"))
    report = Manage(hand_set.code, "report").button(_("Report"))
    html = lines(heading(reader, hand_set), "", _("This is your own set."))
    return Message(html, keyboard=((preview, report),))


def panel(reader: Reader, hand_set: HandSet) -> Message:
    """Show a set to its owner, with the buttons that manage it."""
    _ = reader.language
    code = hand_set.code
    is_open = hand_set.is_open(reader.now)
    html = lines(
        heading(reader, hand_set),
        ", ".join(cards_text(hand.cards) for hand in hand_set.hands),
        *(["", _("Share this link:"), reader.links.to_chat(f"set-{code}")] if is_open else []),
    )
    reading = Manage(code, "report").button(_("Report")), Manage(code, "print").button(_("Print"))
    ending = Manage(code, "close").button(_("Close")), Manage(code, "delete").button(_("Delete"))
    extend = Manage(code, "extend").button(_("A week more") if is_open else _("Reopen for a week"))
    keyboard: Keyboard = (reading, (extend, *(ending if is_open else ending[1:])))
    if address := reader.links.to_page(f"report-{code}"):
        keyboard += ((Button(_("Live report"), web_app=address),),)
    return Message(html, Kind.RESULT, keyboard)


def question(reader: Reader, hand_set: HandSet, action: Literal["close", "delete"]) -> Message:
    _ = reader.language
    if action == "close":
        text, label = _("Close it now? Nobody can go on with it after that."), _("Close")
    else:
        text, label = _("Delete it, with all its results? This can't be undone."), _("Delete")
    yes = Confirm(hand_set.code, action, int(reader.now)).button(label)
    no = Manage(hand_set.code, "show").button(_("Cancel"))
    return Message(lines(heading(reader, hand_set), "", text), keyboard=((yes, no),))


def listing(
    reader: Reader, sets: Sequence[HandSet], pupils: Mapping[str, int], page: int
) -> Message:
    _ = reader.language
    page = min(page, (len(sets) - 1) // _SETS_A_PAGE)
    shown = list(enumerate(sets, 1))[page * _SETS_A_PAGE :][:_SETS_A_PAGE]
    rows = [
        dotted(
            f"{number}. {_title(_, hand_set)}",
            _.plural("{n} hand", "{n} hands", len(hand_set.hands)),
            _pupils(_, pupils[hand_set.code]),
            _closing(reader, hand_set),
        )
        for number, hand_set in shown
    ]
    keys = [Manage(hand_set.code, "show").button(str(number)) for number, hand_set in shown]
    turns = [TurnPage(page - 1).button("←")] if page else []
    if shown[-1][0] < len(sets):
        turns.append(TurnPage(page + 1).button("→"))
    keyboard = in_rows(keys, 5) + in_rows(turns)
    title = _("Your sets")
    return Message(lines(f"📚 <b>{title}</b>", *rows), keyboard=keyboard)


def summary(_: Language, heading: str, report: Report) -> str:
    """Write the caption of the report's picture."""
    hardest = [
        f"{hard.position + 1}. <b>{cards_text(report.hand_set.hands[hard.position].cards)}</b>: "
        + dotted(*hard.remarks(_))
        for hard in report.hardest
    ]
    legend = [f"{_SQUARES[grade]} {_(name)}" for grade, name in GRADE_NAMES.items()]
    return lines(
        heading,
        _("A row for each pupil, and a column for each hand."),
        "  ".join([*legend, f"⚫ {_(PEEKED)}"]),
        *(["", _("Hardest hands"), *hardest] if hardest else []),
    )


def names(_: Language, report: Report) -> str:
    """Name the pupils of the picture's first rows. The CSV numbers them alike, and has them all."""
    rows = [
        f"{number}. {markup.name(_, pupil.name)} {pupil.solved}/{len(pupil.cells)}"
        + " ⚫" * any(cell.is_peeked for cell in pupil.cells)
        for number, pupil in enumerate(report.pupils, 1)
    ]
    fitting = count_that_fit(rows, _ROOM_FOR_NAMES)
    return lines(_pupils(_, len(rows)), *at_most(_, rows, min(fitting, _MOST_NAMES)))


def _title(_: Language, hand_set: HandSet) -> str:
    return markup.name(_, hand_set.title or _("A set of hands"))


def _closing(reader: Reader, hand_set: HandSet) -> str:
    _ = reader.language
    if not hand_set.is_open(reader.now):
        return _("Closed")
    day, minute = hand_set.deadline_in(reader.time_zone)
    clock = markup.time_of_day(minute or _LAST_MINUTE_OF_A_DAY)
    time = f"{day} {clock} {markup.zone_name(reader.time_zone)}"
    return _("Open until {time}", time=time)


def _pupils(_: Language, count: int) -> str:
    return _.plural("{n} pupil", "{n} pupils", count)
