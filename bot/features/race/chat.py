"""Calling, joining and stopping a race from a chat, and announcing it there."""

from bot.chat.feature import Access, ChatFeature, Route, ScheduledGame
from bot.chat.outgoing.budget import DEAL_AND_RESULT
from bot.chat.playing.context import ChatContext
from bot.chat.playing.request import RefusedWithButtons, Request
from bot.chat.playing.starting import require_right_topic
from bot.chat.views import notices
from bot.features.race import views
from bot.game.facts import RaceCalled, RaceOver, RacerFinished
from bot.game.race import DEFAULT_MINUTES, MINUTES, Phase, Race
from bot.play import races, racing
from bot.play.refusals import Refused
from bot.text.language import translatable
from bot.text.rule_words import RuleWords, read_rule_words


async def call(request: Request, argument: str) -> None:
    context = request.context
    minutes, asked = _read(context, argument)
    if context.chat.is_private:
        await _go_back_to_a_race(request)
        return
    if under_way := await _here(context):
        buttons = views.ways_in(request.language, context.bot.links, under_way)
        raise RefusedWithButtons("A race is on already. You can still join it.", (buttons,))
    require_right_topic(request)
    if not request.spend(DEAL_AND_RESULT):
        raise Refused(notices.SLOW_DOWN)
    await races.create(context, context.room, request.sender_id, minutes, asked.rules, asked.level)


async def start_scheduled(context: ChatContext, minutes: int, asked: RuleWords) -> None:
    level = asked.level or context.chat.level
    await races.create(context, context.room, None, minutes, asked.rules, level)


async def join(request: Request, code: str) -> None:
    if person := request.in_private:
        await racing.join(request.context, code, person, request.membership, in_chat=True)


async def start_now(request: Request, pressed: views.StartNow) -> None:
    race = await _here(request.context)
    if race is None or race.code != pressed.code:
        raise racing.race_is_over()
    if race.phase is Phase.LOBBY:
        if not _is_in_charge(request, race):
            raise Refused(
                "It starts within a minute. Whoever called it, or an admin, can start it now."
            )
        await races.start(request.context, race)
    await request.tell("The race is on! Your hands are in the private chat.")


async def stop(request: Request) -> bool:
    if race := await _here(request.context):
        if not _is_in_charge(request, race):
            raise Refused(notices.STOP_NOT_ALLOWED)
        await races.finish(request.context, race)
    return race is not None


async def announce_invitation(context: ChatContext, called: RaceCalled) -> None:
    await context.send(views.invitation(context.language, context.bot.links, called.race))


async def announce_results(context: ChatContext, over: RaceOver) -> None:
    await context.send(views.results(context.language, over))


async def announce_own_result(context: ChatContext, own: RacerFinished) -> None:
    if own.unfinished:
        context.outbox.withdraw(context.chat.id, own.unfinished.id)
    if own.race.course == Race.COURSE:
        await context.send(
            views.own_result(context.language, own.race, own.run, own.standings, own.rating)
        )


async def _go_back_to_a_race(request: Request) -> None:
    store, person_id = request.context.store, request.sender_id
    for race in await store.races.unfinished_with(person_id):
        if await store.runs.get(Race.COURSE, race.code, person_id):
            await join(request, race.code)
            return
    raise Refused(notices.GROUPS_ONLY)


def _read(context: ChatContext, argument: str) -> tuple[int, RuleWords]:
    asked = read_rule_words(argument, context.profile.rules)
    if (minutes := asked.number(DEFAULT_MINUTES)) not in MINUTES:
        raise Refused("A race lasts 1 to {most} minutes: <code>/race 5</code>", most=MINUTES[-1])
    return minutes, asked


async def _here(context: ChatContext) -> Race | None:
    return await context.store.races.unfinished_in(context.chat.id)


def _is_in_charge(request: Request, race: Race) -> bool:
    return bool(request.is_admin) or request.sender_id == race.starter_id


FEATURE = ChatFeature(
    commands={
        "race": Route(
            call,
            translatable("a race in which everyone scores"),
            deals=True,
            is_play=True,
            example="/race 5 easy",
        )
    },
    buttons={views.StartNow: Route(start_now, access=Access.RIGHTS_MATTER)},
    links={"race": Route(join, for_members_of=racing.group_to_ask_about)},
    courses={racing.RaceCourse: views.RaceView()},
    scheduled_games={"race": ScheduledGame(start_scheduled, translatable("race"), _read, _here)},
    on_stop=stop,
)
