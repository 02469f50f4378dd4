"""The tables that features share. A feature adds its own with `table`.

A change to a table, or to a type that is kept in a `Document`, needs a migration.
"""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress

from sqlalchemy import (
    BigInteger,
    Boolean,
    Integer,
    Text,
    bindparam,
    delete,
    false,
    func,
    select,
    type_coerce,
)

from bot.game.run import Run
from bot.game.scoring import Line, Place, placed
from bot.storage.batching import Lookup
from bot.storage.columns import PersonId, key, optional, required, table
from bot.storage.documents import Document, Values, adapter_for
from bot.storage.people import people
from bot.storage.queries import Queries, matching

runs = table(
    "runs",
    key("course", Text),
    key("key", Text),
    key("person_id", BigInteger, PersonId(), index=True),
    required("state", Document(Run)),
    # Copied from the state, so that standings and keys are found without reading it.
    required("points", Integer),
    required("solved", Integer),
    required("is_excluded", Boolean, server_default=false()),
    optional("round_id", BigInteger),
    required("hints", Integer, server_default="0"),
    optional("name", Text),
    optional("shared_row", Text),
)

WITH_PEOPLE = runs.outerjoin(people, people.c.id == runs.c.person_id)

_RUN = Lookup(runs, "course", "key", "person_id")
_OF_ROUND = select(runs).where(matching(runs, "person_id", "round_id"))
_COUNT = select(func.count()).select_from(runs).where(matching(runs, "course", "key"))
_NAME = func.coalesce(runs.c.name, people.c.name)
_PLACES = select(*runs.c["course", "key", "person_id", "round_id", "hints"]).where(
    runs.c.person_id.in_(bindparam("people"))
)
_LINES = (
    select(runs.c.key, runs.c.person_id, _NAME, runs.c.points, runs.c.solved)
    .select_from(WITH_PEOPLE)
    .where(matching(runs, "course"), runs.c.key.in_(bindparam("keys")), ~runs.c.is_excluded)
    .order_by(runs.c.key, runs.c.person_id)
)
_NAMES = (
    select(runs.c.person_id, _NAME).select_from(WITH_PEOPLE).where(matching(runs, "course", "key"))
)


class Runs(Queries):
    async def get(self, course: str, key: str, person_id: int) -> Run | None:
        row = await self._find_one(_RUN, course, key, person_id)
        return row["state"] if row else None

    async def with_round(self, person_id: int, round_id: int) -> Run | None:
        """The person's run in which this round is live."""
        rows = await self._rows(runs, _OF_ROUND, {"person_id": person_id, "round_id": round_id})
        return rows[0]["state"] if rows else None

    async def with_a_hand(self, person_id: int) -> list[Run]:
        query = select(runs).where(runs.c.person_id == person_id, runs.c.round_id.is_not(None))
        return [row["state"] for row in await self._rows(runs, query)]

    def save(self, run: Run) -> None:
        copied = {it.name: getattr(run, it.name) for it in runs.columns if it is not runs.c.state}
        self._db.put(runs, copied | {"state": run})

    async def delete(self, run: Run) -> None:
        own = delete(runs).filter_by(course=run.course, key=run.key, person_id=run.person_id)
        await self._db.execute(own)

    async def where_they_stand(self, person_ids: Collection[int]) -> list[Values]:
        """The live round and its hints in each of these people's runs, with no state parsed."""
        return await self._rows(runs, _PLACES, {"people": list(person_ids)})

    async def matching(self, **columns: object) -> list[Run]:
        self._db.claim(columns.get("key") or columns["person_id"])
        return [row["state"] for row in await self._rows(runs, select(runs).filter_by(**columns))]

    async def unparsed(self, course: str, key: str) -> list[tuple[str, str]]:
        """Names and states for `parsed_runs`, where there are too many to parse on the loop."""
        query = select(people.c.name, type_coerce(runs.c.state, Text)).select_from(WITH_PEOPLE)
        rows = await self._db.execute(
            query.where(runs.c.course == course, runs.c.key == key, ~runs.c.is_excluded)
        )
        return [(name or "", state) for name, state in rows]

    async def people_in(self, course: str, key: str) -> set[int]:
        query = select(runs.c.person_id).filter_by(course=course, key=key)
        return set((await self._db.execute(query)).scalars())

    async def names_in(self, course: str, key: str) -> dict[int, str]:
        """The name that each person goes by in it, even one who has been put out."""
        rows = await self._db.execute(_NAMES, {"course": course, "key": key})
        return {person_id: name or "" for person_id, name in rows}

    async def count(self, course: str, key: str, **columns: object) -> int:
        self._db.claim(key)  # so that two workers cannot both fill the last place
        query = _COUNT.filter_by(**columns) if columns else _COUNT
        return int(await self._db.scalar(query, {"course": course, "key": key}))

    async def standings(self, course: str, keys: Collection[str]) -> dict[str, list[Place]]:
        """The one source of each key's standings. A line's wins are its hands solved."""
        lines: dict[str, list[Line]] = {key: [] for key in keys}
        for run_key, *line in await self._db.execute(
            _LINES, {"course": course, "keys": list(keys)}
        ):
            lines[run_key].append(Line(*line))
        return {key: placed(of_key) for key, of_key in lines.items()}


def parsed_runs(named_states: Iterable[tuple[str, str]]) -> Iterator[tuple[str, Run]]:
    """Parse the runs, leaving out any that cannot be read."""
    for name, state in named_states:
        with suppress(ValueError):
            yield name, adapter_for(Run).validate_json(state)
