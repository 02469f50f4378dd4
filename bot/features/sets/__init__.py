"""Sets: hands for a class or a friend, with a report for their owner and sheets to print."""

from pathlib import Path

from bot.chat.playing.feature import Route
from bot.features.sets import chat as commands
from bot.features.sets import views, web
from bot.features.sets.handset import DAYS_KEPT
from bot.features.sets.play import SetCourse, mark_peeks
from bot.features.sets.storage import Sets
from bot.game.calendar import DAY
from bot.storage.store import Store
from bot.text.language import translatable
from bot.web.feature import WebFeature


async def _forget(store: Store, user_id: int) -> None:
    await Sets(store.transaction).delete_owned_by(user_id)


async def _prune(store: Store, now: float) -> None:
    await Sets(store.transaction).delete_closed_before(now - DAYS_KEPT * DAY)


FEATURE = WebFeature(
    page=Path(__file__).with_name("page"),
    endpoints=web.ENDPOINTS,
    feeds=web.FEEDS,
    commands={
        "set": Route(
            commands.make, translatable("hands for a class or a friend"), example=views.SET_EXAMPLE
        ),
        "sets": Route(commands.list_sets, translatable("Your sets"), is_minor=True),
        "report": Route(
            commands.report, translatable("who did what"), is_minor=True, example="/report 2"
        ),
        "sheet": Route(
            commands.sheet,
            translatable("hands to print"),
            is_minor=True,
            example="/sheet 20 easy whole",
        ),
    },
    buttons={
        views.Begin: Route(commands.begin),
        views.Manage: Route(commands.manage),
        views.Confirm: Route(commands.confirm),
        views.Page: Route(commands.list_sets),
    },
    links={"set": Route(commands.follow_link), "sets": Route(commands.list_sets)},
    courses={SetCourse: views.SetView()},
    on_peek=mark_peeks,
    on_forget=_forget,
    on_prune=_prune,
)
