"""A race's live state: whole for a big screen, and in part for each phone."""

from collections.abc import Collection

from bot.game.boards import Place
from bot.game.race import Phase, Race
from bot.storage.store import Store
from bot.web.feature import FeedState
from bot.web.visit import Json

_LEADERS_WHILE_RUNNING, _LEADERS_OTHERWISE = 3, 30


async def read_states(store: Store, codes: Collection[str]) -> dict[str, FeedState]:
    standings = await store.runs.standings(Race.COURSE, codes)
    return {
        it["code"]: _state(dict(it), standings[it["code"]])
        for it in await store.races.states(codes)
    }


def _state(race: Json, places: list[Place]) -> FeedState:
    del race["code"]
    lines = [
        {"place": it.number, "name": it.line.name, "points": it.line.points, "solved": it.line.wins}
        for it in places
    ]
    own = {it.line.person_id: {"line": index} for index, it in enumerate(places)}
    return FeedState(race | {"players": len(lines), "standings": lines}, own)


def near(state: FeedState, person_id: int) -> Json:
    """The leaders, and then this person between their neighbours."""
    shared, own = state.shared, state.own.get(person_id)
    lines = shared["standings"]
    leaders = _LEADERS_WHILE_RUNNING if shared["phase"] is Phase.RUNNING else _LEADERS_OTHERWISE
    shown = lines[:leaders]
    if own:
        first = max(leaders, own["line"] - 1)
        shown += lines[first : own["line"] + 2]
        own = {"line": own["line"] - (first - leaders)}
    return {"shared": shared | {"standings": shown}, "own": own}
