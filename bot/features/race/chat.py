"""Starting, joining and stopping a race from a chat."""

from bot.chat.outgoing.messages import Message
from bot.chat.playing import runs, starting
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import Request
from bot.chat.playing.tables import DEAL_AND_RESULT
from bot.chat.views import notices
from bot.features.race import views
from bot.features.race.course import Barred, RaceCourse
from bot.game.codes import read_code
from bot.game.peeking import Peek
from bot.game.race import DEFAULT_MINUTES, MINUTES, MOST_PLAYERS, Phase, Race
from bot.play import races as running
from bot.storage.races import Races
from bot.storage.store import Store
from bot.text.language import translatable
from bot.text.rule_words import read_asked

BARRED = {
    Barred.OVER: translatable("That race is over."),
    Barred.FULL: translatable("That race is full: it takes {most} players."),
    Barred.OUTSIDER: translatable("That race is for the members of its group."),
    Barred.EXCLUDED: translatable("An admin has excluded you from scoring here."),
}


async def race(request: Request, argument: str) -> None:
    context, _ = request.context, request.language
    asked = read_asked(argument, context.chat.rules)
    minutes = asked.number(DEFAULT_MINUTES)
    if context.chat.is_private:
        await _go_on(request)
    elif minutes not in MINUTES:
        await request.tell(
            "A race lasts 1 to {most} minutes: <code>/race 5</code>", most=MINUTES[-1]
        )
    elif under_way := await _here(context):
        html = _("A race is on already. You can still join it.")
        await request.respond(Message(html, keyboard=((views.join_button(context, under_way),),)))
    elif starting.is_in_wrong_topic(request):
        await request.tell(notices.WRONG_TOPIC)
    elif not request.has_allowance:
        await request.tell(notices.SLOW_DOWN)
    elif await running.create(context, minutes, asked.rules, asked.level, request.sender_id):
        request.spend(DEAL_AND_RESULT)
    else:
        await starting.refuse_rules(request, asked.rules)


async def start_scheduled(context: ChatContext) -> None:
    if not await _here(context):
        rules, level = context.chat.rules, context.chat.level
        await running.create(context, DEFAULT_MINUTES, rules, level, None, is_scheduled=True)


async def join(request: Request, code: str) -> None:
    context, player = request.context, request.player
    if not (context.chat.is_private and player):
        return
    course = await RaceCourse.load(context, code)
    barred = (
        await course.bars(context, player, is_member=request.is_member) if course else Barred.OVER
    )
    if barred:
        await request.tell(BARRED[barred], most=MOST_PLAYERS)
    elif course:
        await runs.take_up(context, course, player)


async def group_of(store: Store, code: str) -> int | None:
    found = await Races(store.transaction).get(read_code(code))
    return found.chat_id if found else None


async def start_now(request: Request, pressed: views.StartNow) -> None:
    found = await _here(request.context)
    if found is None or found.code != pressed.code:
        await request.tell(BARRED[Barred.OVER])
    elif found.phase is Phase.LOBBY and not _is_in_charge(request, found):
        await request.tell(
            "It starts within a minute. Whoever called it, or an admin, can start it now."
        )
    else:
        if found.phase is Phase.LOBBY:
            await running.start(request.context, found)
        await request.tell("The race is on! Your hands are in the private chat.")


async def stop(request: Request) -> bool:
    found = await _here(request.context)
    if found and _is_in_charge(request, found):
        await running.finish(request.context, found)
    elif found:
        await request.tell(notices.STOP_NOT_ALLOWED)
    return found is not None


async def guards(context: ChatContext, peek: Peek) -> bool:
    found = await _here(context)
    if found is None or found.phase is not Phase.RUNNING:
        return False
    return any(peek.gives_away(hand) for hand in found.hands)


async def _go_on(request: Request) -> None:
    """With a race that was put aside."""
    context = request.context
    for run in await context.store.runs.of_player(context.chat.id, RaceCourse.name):
        course = await RaceCourse.load(context, run.key)
        if course and course.race.phase is not Phase.OVER:
            await runs.take_up(context, course, request.player or run.player)
            return
    await request.tell(notices.GROUPS_ONLY)


async def _here(context: ChatContext) -> Race | None:
    """A group has one race at a time, in any topic, since a member can run only one."""
    return await Races(context.store.transaction).unfinished_in(context.chat.id)


def _is_in_charge(request: Request, found: Race) -> bool:
    return bool(request.is_admin) or request.sender_id == found.starter_user_id
