"""The table in each room, and the hands that people have lately been shown."""

from collections.abc import Collection

from sqlalchemy import BigInteger, Double, Integer, bindparam, delete, exists, func, select

from bot.game.calendar import DAY
from bot.game.chat import Room
from bot.game.hand import Cards, Peek
from bot.game.mode import Mode
from bot.game.table import Table
from bot.storage.batching import Lookup
from bot.storage.columns import (
    KEPT_FOR_FAIR_PLAY,
    MOVED_BY_THE_CHAT,
    Expiry,
    PersonId,
    key,
    optional,
    required,
    table,
)
from bot.storage.documents import Document, ExtensibleDocument
from bot.storage.locks import UNOWNED
from bot.storage.queries import Queries, as_row, matching

games = table(
    "games",
    key("chat_id", BigInteger, MOVED_BY_THE_CHAT),
    key("topic", BigInteger),
    required("state", ExtensibleDocument(Table, "mode", Mode)),
    optional("live_cards", Document(Cards), index=True),
)

# Whom each game in progress mentions, so that /forget need not read every game.
game_players = table(
    "game_players",
    key("chat_id", BigInteger, MOVED_BY_THE_CHAT),
    key("topic", BigInteger),
    key("person_id", BigInteger, PersonId(), index=True),
)

# Hands that many people meet at different times, such as the daily ones.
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
    # For so long, some time zone may still be playing one day's hands.
    required("at", Double, Expiry(3 * DAY), index=True),
)

_IN_CHAT = Lookup(games, "chat_id")
_UNLIST = delete(game_players)


class Games(Queries):
    async def in_chat(self, chat_id: int) -> list[Table]:
        return [row["state"] for row in await self._find(_IN_CHAT, chat_id)]

    async def get(self, room: Room) -> Table:
        tables = await self.in_chat(room.chat_id)
        return next((it for it in tables if it.room == room), None) or Table(room)

    async def save(self, table: Table) -> None:
        before, after = (await self.get(table.room)).person_ids, table.person_ids
        room, live_cards = as_row(table.room), table.round.hand.cards if table.round else None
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

    async def guarded_beyond(self, time: float) -> list[Cards]:
        query = select(guarded_hands).where(guarded_hands.c.until > time)
        return [row["cards"] for row in await self._rows(guarded_hands, query)]

    async def is_any_in_play(self, hands: Collection[Cards], now: float) -> bool:
        """Whether one of them is in play in any chat."""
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
