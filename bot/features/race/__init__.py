"""/race: everyone plays the same hands on one clock, each in private."""

from pathlib import Path

from bot.chat.playing.feature import Access, Route, ScheduledGame
from bot.features.race import chat as commands
from bot.features.race import views, web
from bot.features.race.course import RaceCourse
from bot.game.calendar import DAY
from bot.game.peeking import Peek
from bot.game.race import Phase
from bot.play import races as running
from bot.storage.races import Races
from bot.storage.store import Store
from bot.text.language import translatable
from bot.web.feature import WebFeature

_KEPT_FOR = 2 * DAY


async def _forget(store: Store, user_id: int) -> None:
    races = Races(store.transaction)
    await races.forget(user_id)
    for run in await store.runs.of_player(user_id, RaceCourse.name):
        race = await races.get(run.key)
        if race and race.phase is Phase.RUNNING:  # joining again must not replay its hands
            for position in run.marks:
                peek, now = Peek.at(race.hands[position]), store.transaction.clock.now()
                await store.players.note_peek(user_id, peek, now)


async def _upgrade(store: Store, old_id: int, new_id: int) -> None:
    await Races(store.transaction).move(old_id, new_id)


async def _prune(store: Store, now: float) -> None:
    codes = await Races(store.transaction).delete_before(now - _KEPT_FOR)
    await store.runs.delete(RaceCourse.name, codes)


FEATURE = WebFeature(
    commands={
        "race": Route(
            commands.race,
            translatable("a race in which everyone scores"),
            deals=True,
            is_play=True,
            example="/race 5 easy",
        )
    },
    buttons={views.StartNow: Route(commands.start_now, access=Access.RIGHTS_MATTER)},
    links={"race": Route(commands.join, for_members_of=commands.group_of)},
    timers={running.RACE_TIMER: running.on_timer},
    courses={RaceCourse: views.RaceView()},
    scheduled_games={"race": ScheduledGame(commands.start_scheduled, translatable("race"))},
    on_stop=commands.stop,
    guards=commands.guards,
    on_forget=_forget,
    on_upgrade=_upgrade,
    on_prune=_prune,
    page=Path(__file__).with_name("page"),
    endpoints=web.ENDPOINTS,
    feeds=web.FEEDS,
)
