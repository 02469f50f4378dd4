"""The commands and buttons for sets, and the jobs that make their sheets and reports."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import get_args

from bot.chat.feature import ChatFeature, Route
from bot.chat.outgoing.messages import Attachment, Button, Job, Message, Rendered, is_fresh
from bot.chat.playing import notices
from bot.chat.playing.request import RefusedWithButtons, Request
from bot.engine.slow import SlowWork
from bot.features.sets import play, views
from bot.features.sets.printing import draw_report, write_sheet
from bot.features.sets.reading import read_terms
from bot.features.sets.report import Report, write_csv
from bot.features.sets.storage import COURSE, HandSet, Sets, SetTerms
from bot.game.calendar import local_time
from bot.game.hand import STANDARD, Hand
from bot.game.people import Person
from bot.play.refusals import Refused
from bot.play.reveals import draw_playable
from bot.storage.database import Database
from bot.text.files import named
from bot.text.language import Language, load_languages, translatable
from bot.text.markup import lines
from bot.text.reading.rules import read_rule_words
from bot.text.refusals import explain


@dataclass(frozen=True)
class SheetJob(Job):
    name = "sheet"
    language: str
    hands: tuple[Hand, ...]
    title: str = ""
    has_key: bool = True

    async def render(self, html: str, slow: SlowWork, database: Database) -> Rendered:
        _ = load_languages().closest(self.language)
        pdf = await slow.in_process(write_sheet, _, self.hands, self.title, self.has_key)
        return Rendered(html, file=Attachment(named(self.title, "sheet", "pdf"), pdf))


@dataclass(frozen=True)
class ReportJob(Job):
    """The job holds only the set's code, so that no pupil's name or work waits in the outbox."""

    name = "report"
    language: str
    code: str
    part: views.Part

    async def render(self, html: str, slow: SlowWork, database: Database) -> Rendered:
        _ = load_languages().closest(self.language)
        async with database.reading() as store:
            if (hand_set := await Sets(store).get(self.code)) is None:
                return Rendered(explain(_, play.no_such_set()))
            report = await Report.read(store, hand_set)
        return await slow.in_process(self._write, _, html, report)

    def _write(self, _: Language, html: str, report: Report) -> Rendered:
        if not report.pupils:
            return Rendered(_(views.NO_PUPILS))
        match self.part:
            case "picture":
                return Rendered(views.summary(_, html, report), draw_report(report))
            case "names":
                return Rendered(views.names(_, report))
            case "csv":
                name = named(report.hand_set.title, self.code, "csv")
                return Rendered(html, file=Attachment(name, write_csv(_, report)))


async def make(request: Request, argument: str) -> None:
    context = request.context
    if not argument:
        await request.say(views.how_to(request.language))
        return
    if request.person is None:
        raise Refused("A set needs an owner, so send that under your own name.")
    terms = await _terms(request, argument)
    hand_set = await play.create(
        context, context.chat.id, request.person, terms, context.new_code()
    )
    view = views.panel if context.chat.is_private else views.invitation
    message = view(context.reader, hand_set)
    shortfall = views.shortfall(context.language, hand_set, terms.order)
    await request.reply(replace(message, html=lines(message.html, shortfall)))


async def follow_link(request: Request, code: str) -> None:
    """Nothing is stored until a new pupil has been told who will see it."""
    context = request.context
    pupil = _in_private(request)
    hand_set, run = await play.admit(context, code, pupil.id)
    if run:
        await play.begin(context, code, pupil, in_chat=True)
    elif pupil.id == hand_set.owner_id:
        await request.reply(views.own_set(context.reader, hand_set))
    else:
        names = await context.store.people.names([hand_set.owner_id])
        await request.reply(views.welcome(context.reader, hand_set, names))


async def begin(request: Request, pressed: views.Begin) -> None:
    pupil = _in_private(request)
    await play.begin(request.context, pressed.code, pupil, starts_over=True, in_chat=True)


async def list_sets(request: Request, given: str | views.TurnPage) -> None:
    if sets := await _own_sets(request):
        pupils = await Sets(request.context.store).pupil_counts(sets)
        page = given.number if isinstance(given, views.TurnPage) else 0
        await request.show(views.listing(request.context.reader, sets, pupils, page))


async def report(request: Request, argument: str) -> None:
    """Report on the latest set, or on the one with the given number in /sets."""
    if sets := await _own_sets(request):
        number = read_rule_words(argument, STANDARD).number(1)
        if not 1 <= number <= len(sets):
            raise play.no_such_set()
        await _send_report(request, sets[number - 1])


async def sheet(request: Request, argument: str) -> None:
    asker = _in_private(request)
    terms = await _terms(request, argument)
    hands = await draw_playable(request.context, asker.id, asker.id, terms.order)
    await _send_sheet(request, hands, terms.title, has_key=terms.has_key)
    if terms.deadline:
        await request.tell("A sheet has no deadline, so I left that out.")


async def manage(request: Request, pressed: views.Manage) -> None:
    context = request.context
    hand_set = await play.own(context, pressed.code, _in_private(request).id)
    match pressed.action:
        case "show":
            await request.show(views.panel(context.reader, hand_set))
        case "report":
            await _send_report(request, hand_set)
        case "print":
            await _send_sheet(request, hand_set.hands, hand_set.title)
        case "extend":
            extended = play.extend(context, hand_set, context.profile.time_zone)
            await request.show(views.panel(context.reader, extended))
        case "close" | "delete":
            await request.show(views.question(context.reader, hand_set, pressed.action))


async def confirm(request: Request, pressed: views.Confirm) -> None:
    context = request.context
    _ = request.language
    hand_set = await play.own(context, pressed.code, _in_private(request).id)
    if not is_fresh(pressed.asked_at, context.now):
        raise Refused(notices.STALE_BUTTON)
    if pressed.action == "close":
        await request.show(views.panel(context.reader, play.close(context, hand_set)))
    else:
        await Sets(context.store).delete(hand_set)
        await request.show(Message(_("The set is deleted.")))


def _in_private(request: Request) -> Person:
    if request.in_private is None:
        _ = request.language
        raise RefusedWithButtons(
            "Reports and sheets hold names and answers, so ask me in private.",
            ((Button(_("Your sets"), url=request.context.reader.links.to_chat("sets")),),),
        )
    return request.in_private


async def _terms(request: Request, argument: str) -> SetTerms:
    context = request.context
    zone = await play.zone_for(context, context.chat.id, request.sender_id)
    return read_terms(argument, context.profile.rules, local_time(context.now, zone))


async def _own_sets(request: Request) -> list[HandSet]:
    """Find the sender's sets. Someone who has none is told how to make one."""
    sets = await Sets(request.context.store).owned_by(_in_private(request).id)
    if not sets:
        await request.show(Message(views.how_to(request.language)))
    return sets


async def _send_report(request: Request, hand_set: HandSet) -> None:
    context = request.context
    if not await context.store.runs.count(COURSE, hand_set.code, is_excluded=False):
        raise Refused(views.NO_PUPILS)
    await play.reveal_answers(context, request.sender_id, hand_set.hands)
    for part in get_args(views.Part):
        html = views.heading(context.reader, hand_set) if part == "picture" else ""
        job = ReportJob(request.language.code, hand_set.code, part)
        await request.reply(Message(html, job=job))


async def _send_sheet(
    request: Request, hands: Sequence[Hand], title: str, *, has_key: bool = True
) -> None:
    await play.reveal_answers(request.context, request.sender_id, hands if has_key else ())
    job = SheetJob(request.language.code, tuple(hands), title, has_key)
    await request.reply(Message(views.about_hands(request.language, hands), job=job))


FEATURE = ChatFeature(
    commands={
        "set": Route(
            make, translatable("hands for a class or a friend"), example=views.SET_EXAMPLE
        ),
        "sets": Route(list_sets, translatable("the sets of hands that you have made")),
        "report": Route(report, translatable("who did what in your set"), example="/report 2"),
        "sheet": Route(sheet, translatable("hands to print"), example="/sheet 20 easy whole"),
    },
    buttons={
        views.Begin: Route(begin),
        views.Manage: Route(manage),
        views.Confirm: Route(confirm),
        views.TurnPage: Route(list_sets),
    },
    links={"set": Route(follow_link), "sets": Route(list_sets)},
    courses={play.SetCourse: views.SetView()},
)
