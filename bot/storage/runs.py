"""Runs, of every course."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from typing import Any

from sqlalchemy import Select, Text, bindparam, delete, func, select, type_coerce

from bot.game.boards import Line, Place, placed
from bot.game.run import Run
from bot.storage.documents import adapter_for
from bot.storage.queries import Queries, matching
from bot.storage.schema import runs
from bot.storage.transaction import Values

_RUN = select(runs).where(matching(runs, "course", "key", "user_id"))
_OF_PLAYERS = select(runs).where(
    matching(runs, "course"),
    runs.c.key.in_(bindparam("keys")),
    runs.c.user_id.in_(bindparam("ids")),
)
_OF_ROUND = select(runs).where(matching(runs, "user_id", "round_id"))
_LINES = select(runs.c.key, runs.c.user_id, runs.c.name, runs.c.points, runs.c.solved).where(
    matching(runs, "course"), runs.c.key.in_(bindparam("keys"))
)


class Runs(Queries):
    async def read_ahead(self, course: str, keys: Collection[str], ids: Collection[int]) -> None:
        """These players' runs, in one statement, for `get` to find."""
        values = {"course": course, "keys": list(keys), "ids": list(ids)}
        for row in await self._readable(runs, await self._db.execute(_OF_PLAYERS, values)):
            self._db.ahead.keep((runs, course, row.key, row.user_id), row.state, [row.user_id])

    async def get(self, course: str, key: str, user_id: int) -> Run | None:
        known: Run | None = self._db.ahead.get((runs, course, key, user_id))
        return known or await self._own(_RUN, {"course": course, "key": key, "user_id": user_id})

    async def with_round(self, user_id: int, round_id: int) -> Run | None:
        """The player's run in which this round is live."""
        return await self._own(_OF_ROUND, {"user_id": user_id, "round_id": round_id})

    async def save(self, run: Run) -> None:
        key = {"course": run.course, "key": run.key, "user_id": run.player.id}
        line = {"name": run.player.name, "points": run.points, "solved": run.solved}
        state = {"state": run, "round_id": run.round.id if run.round else None}
        await self._put(runs, key | line | state, batch_for=run.player.id)

    async def of_course(self, course: str, key: str) -> list[Run]:
        return await self._all(select(runs).filter_by(course=course, key=key))

    async def unparsed(self, course: str, key: str) -> list[str]:
        """For `parsed_runs`, where there are too many to parse on the event loop."""
        query = select(type_coerce(runs.c.state, Text)).where(
            runs.c.course == course, runs.c.key == key
        )
        return list((await self._db.execute(query)).scalars())

    async def of_player(self, user_id: int, course: str | None = None) -> list[Run]:
        query = select(runs).filter_by(user_id=user_id)
        return await self._all(query.filter_by(course=course) if course else query)

    async def count(self, course: str, key: str) -> int:
        query = select(func.count()).where(runs.c.course == course, runs.c.key == key)
        return int(await self._db.scalar(query))

    async def standings(self, course: str, keys: Collection[str]) -> dict[str, list[Place]]:
        """By key. A line's wins are its hands solved."""
        lines: dict[str, list[Line]] = {key: [] for key in keys}
        for key, *line in await self._db.execute(_LINES, {"course": course, "keys": list(keys)}):
            lines[key].append(Line(*line))
        return {key: placed(of_key) for key, of_key in lines.items()}

    async def delete(self, course: str, keys: Collection[str]) -> None:
        await self._db.execute(delete(runs).where(runs.c.course == course, runs.c.key.in_(keys)))

    async def _own(self, query: Select[*tuple[Any, ...]], values: Values) -> Run | None:
        rows = await self._db.execute(query, values, owners=[values["user_id"]])
        return next((row.state for row in await self._readable(runs, rows)), None)

    async def _all(self, query: Select[*tuple[Any, ...]]) -> list[Run]:
        return [row.state for row in await self._readable(runs, await self._db.execute(query))]


def parsed_runs(states: Iterable[str]) -> Iterator[Run]:
    """Without any that cannot be read."""
    for state in states:
        with suppress(ValueError):
            yield adapter_for(Run).validate_json(state)
