"""Making, doing and managing sets from a chat."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import TypeVar, get_args

from bot.chat.outgoing.buttons import is_fresh
from bot.chat.outgoing.messages import Message
from bot.chat.playing import runs
from bot.chat.playing.request import Request
from bot.chat.playing.tables import table_for
from bot.chat.views import notices
from bot.features.sets import making, views
from bot.features.sets.files import ReportJob, SheetJob
from bot.features.sets.handset import MOST_PUPILS, HandSet, peeks_at
from bot.features.sets.making import Refused
from bot.features.sets.play import Barred, SetCourse
from bot.features.sets.reading import Wish, read_wish
from bot.features.sets.storage import COURSE, Sets
from bot.game.codes import new_code, read_code
from bot.game.hand import Hand
from bot.game.people import Player
from bot.game.rules import STANDARD
from bot.text.rule_words import read_asked

_Given = TypeVar("_Given")


def _in_private(
    handler: Callable[[Request, Player, _Given], Awaitable[None]],
) -> Callable[[Request, _Given], Awaitable[None]]:
    """Nothing that such a handler says can reach a group."""

    async def guarded(request: Request, given: _Given) -> None:
        if not (request.context.chat.is_private and request.player):
            await request.respond(views.only_in_private(request.context))
            return
        try:
            await handler(request, request.player, given)
        except Refused as refused:
            await request.say(refused.html)

    return guarded


async def make(request: Request, argument: str) -> None:
    context = request.context
    if not argument:
        await request.say(views.how_to(request.language))
        return
    if request.player is None:
        await request.tell("A set needs an owner, so send that under your own name.")
        return
    await table_for(request)  # a hand whose time is up is no longer live
    try:
        wish, code = _wish(request, argument), new_code(context.rng)
        hand_set = await making.create(context, request.language, request.player, wish, code)
    except Refused as refused:
        await request.say(refused.html)
    else:
        view = views.panel if context.chat.is_private else views.invitation
        await request.reply(view(context, hand_set))


@_in_private
async def follow_link(request: Request, player: Player, code: str) -> None:
    """Nothing is stored until a new pupil has been told who will see it."""
    course, is_new = await _admit(request, player, code)
    if is_new:
        await request.reply(views.welcome(request.context, course.hand_set))
    else:
        await runs.take_up(request.context, course, player)


@_in_private
async def begin(request: Request, player: Player, pressed: views.Begin) -> None:
    course, is_new = await _admit(request, player, pressed.code)
    if is_new:
        await course.enrol(request.context, player)
    await runs.take_up(request.context, replace(course, starts_over=True), player)


@_in_private
async def list_sets(request: Request, owner: Player, given: str | views.Page) -> None:
    context, sets = request.context, await _all_of(request, owner)
    pupils = await Sets(context.store.transaction).pupil_counts([each.code for each in sets])
    page = given.number if isinstance(given, views.Page) else 0
    await request.show(views.listing(context, sets, pupils, page))


@_in_private
async def report(request: Request, owner: Player, argument: str) -> None:
    """On the latest set, or on the one with this number in /sets."""
    sets = await _all_of(request, owner)
    number = read_asked(argument, STANDARD).number(1)
    if not 1 <= number <= len(sets):
        raise Refused(request.language(views.BARRED[Barred.GONE]))
    await _send_report(request, owner, sets[number - 1])


@_in_private
async def sheet(request: Request, asker: Player, argument: str) -> None:
    wish = _wish(request, argument)
    hands = await making.hands_for(request.context, request.language, asker, wish.order)
    await _send_sheet(request, asker, hands, wish.title)


@_in_private
async def manage(request: Request, owner: Player, pressed: views.Manage) -> None:
    hand_set = await _own(request, owner, pressed.code)
    match pressed.action:
        case "show":
            await request.show(views.panel(request.context, hand_set))
        case "report":
            await _send_report(request, owner, hand_set)
        case "print":
            await _send_sheet(request, owner, hand_set.hands, hand_set.title)
        case "close" | "delete":
            await request.show(views.question(request.context, hand_set, pressed.action))


@_in_private
async def confirm(request: Request, owner: Player, pressed: views.Confirm) -> None:
    context, hand_set = request.context, await _own(request, owner, pressed.code)
    if not is_fresh(pressed.asked_at, context.now):
        await request.tell(notices.STALE_BUTTON)
    elif pressed.action == "close":
        await request.show(views.panel(context, await making.close(context, hand_set)))
    else:
        await Sets(context.store.transaction).delete(hand_set.code)
        _ = request.language
        await request.show(Message(_("The set is deleted.")))


def _wish(request: Request, argument: str) -> Wish:
    context = request.context
    return read_wish(argument, context.chat.rules, context.day_at(context.now))


async def _admit(request: Request, player: Player, code: str) -> tuple[SetCourse, bool]:
    """The course, and whether they are new to it. Raises `Refused`."""
    context, _ = request.context, request.language
    course = await SetCourse.load(context, code)
    if course is None:
        raise Refused(_(views.BARRED[Barred.GONE]))
    is_new = await context.store.runs.get(COURSE, course.key, player.id) is None
    if is_new and (barred := await course.bars(context)):
        raise Refused(_(views.BARRED[barred], most=MOST_PUPILS))
    return course, is_new


async def _all_of(request: Request, owner: Player) -> list[HandSet]:
    sets = await Sets(request.context.store.transaction).owned_by(owner.id)
    if not sets:
        raise Refused(views.how_to(request.language))
    return sets


async def _own(request: Request, owner: Player, code: str) -> HandSet:
    hand_set = await Sets(request.context.store.transaction).of_owner(read_code(code), owner.id)
    if hand_set is None:
        raise Refused(request.language(views.BARRED[Barred.GONE]))
    return hand_set


async def _send_report(request: Request, owner: Player, hand_set: HandSet) -> None:
    context, _ = request.context, request.language
    if not await context.store.runs.count(COURSE, hand_set.code):
        raise Refused(_(views.NO_PUPILS))
    await making.reveal(context, _, owner, peeks_at(hand_set.hands))
    for part in get_args(views.Part):
        html = views.heading(context, hand_set) if part == "picture" else ""
        await request.reply(Message(html, job=ReportJob(_.code, hand_set.code, part)))


async def _send_sheet(request: Request, asker: Player, hands: Sequence[Hand], title: str) -> None:
    _ = request.language
    await making.reveal(request.context, _, asker, peeks_at(hands))
    job = SheetJob(_.code, tuple(hands), title)
    await request.reply(Message(views.about_hands(_, hands), job=job))
