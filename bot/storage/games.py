"""Games in progress: each room's table, each player's runs, and the hands lately shown."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress

from sqlalchemy import (
    BigInteger,
    Boolean,
    Double,
    Integer,
    Text,
    bindparam,
    delete,
    exists,
    false,
    func,
    select,
    type_coerce,
)

from bot.game.calendar import DAY, HOUR
from bot.game.chat import Room
from bot.game.hand import Cards, Peek
from bot.game.mode import Mode
from bot.game.run import Run
from bot.game.scoring import Line, Place, placed
from bot.game.table import Table
from bot.storage.columns import (
    KEPT_FOR_FAIR_PLAY,
    MOVED_BY_THE_CHAT,
    Expiry,
    Lookup,
    PersonId,
    Values,
    key,
    optional,
    required,
    table,
)
from bot.storage.documents import Document, ExtensibleDocument, adapter_for
from bot.storage.locks import UNOWNED
from bot.storage.people import people
from bot.storage.queries import Queries, as_row, matching

games = table(
    "games",
    key("chat_id", BigInteger, MOVED_BY_THE_CHAT),
    key("topic", BigInteger),
    required("state", ExtensibleDocument(Table, "mode", Mode)),
    optional("live_cards", Document(Cards), index=True),
)

# This lists the people whom each table mentions, so that /forget need not read every game.
game_players = table(
    "game_players",
    key("chat_id", BigInteger, MOVED_BY_THE_CHAT),
    key("topic", BigInteger),
    key("person_id", BigInteger, PersonId(), index=True),
)

# Many people meet these hands at different times, so they must not be given away meanwhile.
guarded_hands = table(
    "guarded_hands",
    key("cards", Document(Cards)),
    key("until", Double, Expiry(), index=True),
    info=UNOWNED,
)

peeks = table(
    "peeks",
    key("person_id", BigInteger, KEPT_FOR_FAIR_PLAY),
    key("cards", Document(Cards)),
    key("target", Integer),
    key("round_id", BigInteger),
    # A hand that is shared for a day stays in play this long in some time zone.
    required("at", Double, Expiry(3 * DAY), index=True),
)

_IN_CHAT = Lookup(games, "chat_id")
_UNLIST = delete(game_players)


class Games(Queries):
    async def in_chat(self, chat_id: int) -> list[Table]:
        return [row["state"] for row in await self._find(_IN_CHAT, chat_id)]

    async def get(self, room: Room) -> Table:
        tables = await self.in_chat(room.chat_id)
        return next((table for table in tables if table.room == room), None) or Table(room)

    async def save(self, table: Table) -> None:
        before = (await self.get(table.room)).person_ids
        after = table.person_ids
        room = as_row(table.room)
        live_cards = table.round.hand.cards if table.round and table.round.is_shared else None
        self._db.put(games, room | {"state": table, "live_cards": live_cards})
        for person_id in after - before:
            self._db.put(game_players, room | {"person_id": person_id})
        for person_id in before - after:
            self._db.apply(_UNLIST, **room, person_id=person_id)

    async def that_mention(self, person_id: int) -> list[Table]:
        rows = await self._rows(game_players, select(game_players).filter_by(person_id=person_id))
        return [await self.get(Room(row["chat_id"], row["topic"])) for row in rows]

    def guard(self, hands: Collection[Cards], until: float) -> None:
        """Count these as in play until then, though they are on no table."""
        for cards in hands:
            self._db.put(guarded_hands, {"cards": cards, "until": until})

    async def daily_hands(self, now: float) -> list[Cards]:
        """List the daily hands, which alone are guarded for more than an hour."""
        query = select(guarded_hands).where(guarded_hands.c.until > now + HOUR)
        return [row["cards"] for row in await self._rows(guarded_hands, query)]

    async def is_any_in_play(self, hands: Collection[Cards], now: float) -> bool:
        """Say whether one of these hands is in play in any chat."""
        is_live = exists().where(games.c.live_cards.in_(hands))
        is_guarded = exists().where(guarded_hands.c.cards.in_(hands), guarded_hands.c.until > now)
        return bool(await self._db.scalar(select(is_live | is_guarded)))


_TIMES = select(peeks.c.person_id, func.max(peeks.c.at).label("at")).group_by(peeks.c.person_id)
_LATEST = Lookup(peeks, "person_id", summary=_TIMES)
_SINCE = select(peeks).where(matching(peeks, "person_id"), peeks.c.at >= bindparam("at"))


class Peeks(Queries):
    def add(self, person_id: int, peek: Peek, now: float) -> None:
        self._db.put(peeks, {"person_id": person_id, "at": now} | as_row(peek))

    async def since(self, person_id: int, at: float) -> list[Peek]:
        latest = await self._find_one(_LATEST, person_id)
        if latest is None or latest["at"] < at:
            return []
        rows = await self._rows(peeks, _SINCE, {"person_id": person_id, "at": at})
        return [Peek(row["cards"], row["target"], row["round_id"]) for row in rows]


runs = table(
    "runs",
    key("course", Text),
    key("key", Text),
    key("person_id", BigInteger, PersonId(), index=True),
    required("state", Document(Run)),
    # The rest is copied from the state, so that queries need not parse that.
    required("points", Integer),
    required("solved", Integer),
    required("is_excluded", Boolean, server_default=false()),
    optional("round_id", BigInteger),
    required("hints", Integer, server_default="0"),
    optional("name", Text),
    optional("shared_row", Text),
)

WITH_PEOPLE = runs.outerjoin(people, people.c.id == runs.c.person_id)

_COPIED = [column.name for column in runs.columns if column is not runs.c.state]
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
        """Find the person's run in which this round is live."""
        rows = await self._rows(runs, _OF_ROUND, {"person_id": person_id, "round_id": round_id})
        return rows[0]["state"] if rows else None

    async def with_a_hand(self, person_id: int) -> list[Run]:
        query = select(runs).where(runs.c.person_id == person_id, runs.c.round_id.is_not(None))
        return [row["state"] for row in await self._rows(runs, query)]

    def save(self, run: Run) -> None:
        copied = {name: getattr(run, name) for name in _COPIED}
        self._db.put(runs, copied | {"state": run})

    async def delete(self, run: Run) -> None:
        own = delete(runs).filter_by(course=run.course, key=run.key, person_id=run.person_id)
        await self._db.execute(own)

    async def where_they_stand(self, person_ids: Collection[int]) -> list[Values]:
        """Read the live round and its hints in these people's runs, with no state parsed."""
        return await self._rows(runs, _PLACES, {"people": list(person_ids)})

    async def matching(self, **columns: object) -> list[Run]:
        self._db.claim(columns.get("key") or columns["person_id"])
        return [row["state"] for row in await self._rows(runs, select(runs).filter_by(**columns))]

    async def unparsed(self, course: str, key: str) -> list[tuple[str, str]]:
        """Read names and states for `parsed_runs`, as there may be too many to parse here."""
        query = select(people.c.name, type_coerce(runs.c.state, Text)).select_from(WITH_PEOPLE)
        rows = await self._db.execute(
            query.where(runs.c.course == course, runs.c.key == key, ~runs.c.is_excluded)
        )
        return [(name or "", state) for name, state in rows]

    async def people_in(self, course: str, key: str) -> set[int]:
        query = select(runs.c.person_id).filter_by(course=course, key=key)
        return set((await self._db.execute(query)).scalars())

    async def names_in(self, course: str, key: str) -> dict[int, str]:
        """Return the name that each player goes by in this game, even an excluded one."""
        self._db.claim(key)  # so that two workers cannot both give out one name
        rows = await self._db.execute(_NAMES, {"course": course, "key": key})
        return {person_id: name or "" for person_id, name in rows}

    async def count(self, course: str, key: str, **columns: object) -> int:
        self._db.claim(key)  # so that two workers cannot both fill the last place
        query = _COUNT.filter_by(**columns) if columns else _COUNT
        return int(await self._db.scalar(query, {"course": course, "key": key}))

    async def standings(self, course: str, keys: Collection[str]) -> dict[str, list[Place]]:
        """Return the standings of the game with each key. A line's wins are its hands solved."""
        lines: dict[str, list[Line]] = {key: [] for key in keys}
        rows = await self._db.execute(_LINES, {"course": course, "keys": list(keys)})
        for run_key, *line in rows:
            lines[run_key].append(Line(*line))
        return {key: placed(of_key) for key, of_key in lines.items()}


def parsed_runs(named_states: Iterable[tuple[str, str]]) -> Iterator[tuple[str, Run]]:
    """Parse the runs, leaving out any that cannot be read."""
    for name, state in named_states:
        with suppress(ValueError):
            yield name, adapter_for(Run).validate_json(state)
