"""A race from its lobby to its results. The context is its group's, or that of no chat."""

from dataclasses import replace

from bot.chat.playing import runs as in_chat
from bot.chat.playing import schedule
from bot.chat.playing.context import ChatContext
from bot.features.race import views
from bot.features.race.course import RaceCourse
from bot.game.boards import Line, placed
from bot.game.codes import new_code
from bot.game.race import (
    COUNTDOWN_SECONDS,
    LOBBY_SECONDS,
    TABLE_LOBBY_SECONDS,
    Phase,
    Race,
    order_for,
    rising,
)
from bot.game.rules import Rules
from bot.play import runs
from bot.play.scores import rate
from bot.storage.races import Races
from bot.storage.timers import Timer
from solver import Level

RACE_TIMER = "race"
_NO_CHAT = 0  # a race's timer is not its group's, which loses all of them if the bot is removed


async def create(
    context: ChatContext,
    minutes: int,
    rules: Rules,
    level: Level | None,
    starter: int | None,
    *,
    is_scheduled: bool = False,
) -> Race | None:
    """In a group, it posts the invitation. `None` if the rules have no hand. Raises `NotReady`."""
    drawn, chat, now = (
        await context.draw(order_for(minutes, rules, level)),
        context.chat,
        context.now,
    )
    if not drawn:
        return None
    starts_at = now + (TABLE_LOBBY_SECONDS if chat.is_private else LOBBY_SECONDS)
    race = Race(
        code=new_code(context.rng),
        chat_id=None if chat.is_private else chat.id,
        topic=context.topic,
        starter_user_id=starter,
        minutes=minutes,
        level=level,
        hands=rising(drawn),
        created_at=now,
        starts_at=starts_at,
        ends_at=starts_at + 60 * minutes,
        has_other_rules=not chat.is_private and rules != chat.rules,
        is_scheduled=is_scheduled,
    )
    await _save(context, race)
    if race.chat_id:
        await context.send(views.invitation(context, race))
    return race


async def count_down(context: ChatContext, race: Race) -> None:
    """Bring the start forward, leaving everyone a moment to get ready."""
    starts_at = min(race.starts_at, context.now + COUNTDOWN_SECONDS)
    await _save(context, replace(race, starts_at=starts_at, ends_at=starts_at + 60 * race.minutes))


async def start(context: ChatContext, race: Race) -> Race:
    """Deal everyone in the lobby their first hand."""
    store, now = context.store, context.now
    race = replace(race, phase=Phase.RUNNING, starts_at=now, ends_at=now + 60 * race.minutes)
    await _save(context, race)
    if race.chat_id:
        await store.games.guard([hand.cards for hand in race.hands], race.ends_at)
    course, waiting = RaceCourse(race), await store.runs.of_course(RaceCourse.name, race.code)
    await store.chats.read_ahead([run.player.id for run in waiting])
    await store.games.read_ahead([run.player.id for run in waiting if run.in_chat])
    for run in waiting:
        own = await context.services.context(store, run.player.id)
        if run.in_chat:
            await in_chat.resume(own, course, run)
        else:
            await runs.deal_next(own, course, run)
    return race


async def finish(context: ChatContext, race: Race) -> Race:
    store, ends_at = context.store, min(race.ends_at, context.now)
    race = replace(race, phase=Phase.OVER, ends_at=ends_at)
    await _save(context, race)
    course, joined = RaceCourse(race), await store.runs.of_course(RaceCourse.name, race.code)
    excluded = await store.scores.excluded(race.chat_id) if race.chat_id else {}
    await store.chats.read_ahead([run.player.id for run in joined if run.in_chat])
    closed = [await runs.close(context, course, run, ends_at) for run in joined]
    counted = [run for run in closed if run.player.id not in excluded]
    places = placed(
        [Line(run.player.id, run.player.name, run.points, run.solved) for run in counted]
    )
    if race.chat_id:
        group = await context.services.context(store, race.chat_id, race.topic)
        tried = {run.player: run.points for run in counted if run.has_tried}
        ratings = await rate(group, race.rules, tried)
        await group.send(
            views.results(group.language, race, places, ratings, race.hardest(counted))
        )
        if race.is_scheduled:
            await schedule.count_day(group, was_played=bool(tried))
    for before, run in zip(joined, closed, strict=True):
        if run.in_chat:
            own = await context.services.context(store, run.player.id)
            if before.round:
                await own.outbox.withdraw(own.chat.id, before.round.id)
            await own.send(views.own_result(own.language, race, run, places))
    return race


async def on_timer(context: ChatContext, timer: Timer) -> None:
    race = await Races(context.store.transaction).get(timer.purpose.partition(":")[2])
    if race and race.phase is not Phase.OVER:
        await (start if race.phase is Phase.LOBBY else finish)(context, race)


async def _save(context: ChatContext, race: Race) -> None:
    await Races(context.store.transaction).save(race)
    due_at = {Phase.LOBBY: race.starts_at, Phase.RUNNING: race.ends_at}.get(race.phase)
    await context.store.timers.set(_NO_CHAT, 0, f"{RACE_TIMER}:{race.code}", due_at)
