"""The tables that features share. A feature adds its own with `table`.

A change to a table, or to a type that is kept in a `Document`, needs a migration.
"""

from typing import Any

import sqlalchemy as sa
from sqlalchemy import BigInteger, Boolean, Double, Enum, Index, Integer, Text, false, true

from bot.game.calendar import DAY
from bot.game.chat import Schedule
from bot.game.hand import Hand
from bot.game.honours import Honour
from bot.game.mode import Mode
from bot.game.race import SPRINT, Phase, Race
from bot.game.record import Record, total
from bot.game.rules import STANDARD, Cards, Rules
from bot.game.run import Run
from bot.game.school import DAYS_AN_IDLE_CLASS_IS_KEPT
from bot.game.streak import Streak
from bot.game.table import Table
from bot.storage.columns import (
    ChatId,
    ClassCode,
    Expiry,
    PersonId,
    RunKey,
    key,
    optional,
    required,
    serial,
)
from bot.storage.documents import (
    Document,
    ExtensibleDocument,
    RulesKey,
    SharedDocument,
    Values,
    ZoneName,
)
from bot.storage.locks import UNOWNED
from solver import Level, Technique

_LEVEL = Enum(Level, native_enum=False, length=16)
_RULES = RulesKey(Rules)
_KEPT_FOR_FAIR_PLAY = PersonId(keeps_row=True)  # or /forget would be a way to get rid of the row
_MOVED_BY_THE_CHAT = ChatId(follows_upgrade=False)  # see `bot.chat.routing.upgrades`


def record_in(row: Values) -> Record:
    return Record(**{name: it for name, it in row.items() if name not in ("chat_id", "person_id")})


def _add_records(old: Values, new: Values) -> Values:
    both = total([record_in(old), record_in(new)])
    return {name: getattr(both, name, value) for name, value in old.items()}


def _add_totals(old: Values, new: Values) -> Values:
    return {**old, "points": old["points"] + new["points"], "wins": old["wins"] + new["wins"]}


metadata = sa.MetaData(
    naming_convention={"pk": "pk_%(table_name)s", "ix": "ix_%(table_name)s_%(column_0_N_name)s"}
)


def table(name: str, *parts: sa.schema.SchemaItem, **options: Any) -> sa.Table:
    return sa.Table(name, metadata, *parts, **options)


people = table(
    "people",
    key("id", BigInteger, PersonId()),
    required("name", Text),
    required("named_at", Double, default=0),
    required("is_named", Boolean, default=False),
    optional("mu", Double),
    optional("sigma", Double),
    optional("rating", Integer, index=True),
    optional("streak", Document(Streak)),
)

# What guests sign in with. Someone from Telegram needs no row: their id there is their id here.
tokens = table(
    "tokens",
    key("digest", BigInteger),
    required("person_id", BigInteger, PersonId(), index=True),
    required("at", Double, server_default="0"),
    required("use", Text, server_default="playing"),
    info=UNOWNED,
)

guests = table(
    "guests",
    key("person_id", BigInteger, PersonId()),
    required("review_at", Double, index=True),
)

classes = table(
    "classes",
    key("code", Text),
    required("owner_id", BigInteger, PersonId(keeps_guest=True), index=True),
    required("title", Text),
    required("active_at", Double, Expiry(DAYS_AN_IDLE_CLASS_IS_KEPT * DAY), index=True),
)

# A pupil is a guest who exists only in their class, and is erased with it.
pupils = table(
    "pupils",
    key("person_id", BigInteger, PersonId(keeps_guest=True)),
    required("class_code", Text, index=True),
    required("key_digest", Text, index=True),
)

profiles = table(
    "profiles",
    key("id", BigInteger, PersonId(), ChatId()),
    required("rules", _RULES),
    required("time_zone", ZoneName),
    required("recent_hands", Document(tuple[Cards, ...])),
    optional("language", Text),
    optional("chosen_over", Text),
)

chats = table(
    "chats",
    key("id", BigInteger, _MOVED_BY_THE_CHAT),
    optional("title", Text),
    optional("level", _LEVEL),
    required("time_limit", Integer),
    required("real_deck", Boolean),
    required("pictures", Boolean),
    required("recaps", Boolean, server_default=true()),
    optional("only_topic", BigInteger),
    required("schedules", Document(tuple[Schedule, ...]), server_default="[]"),
    optional("run", Document(tuple[str, str])),
    optional("last_game", Text),
    required("bot_is_admin", Boolean),
    required("is_greeted", Boolean),
    required("told_anonymous", Document(tuple[int, ...])),
    optional("moved_to", BigInteger),
    required("clock_lead", Double, server_default="0"),
    required("is_in_privacy_mode", Boolean, server_default=false()),
)

# Who has lately asked for a game in each group.
sightings = table(
    "sightings",
    key("chat_id", BigInteger, ChatId()),
    key("person_id", BigInteger, PersonId(), index=True),
    required("at", Double, Expiry(3 * DAY), index=True),
)

# Who plays with each group, and the last day on which they did, to within a day.
members = table(
    "members",
    key("chat_id", BigInteger, ChatId()),
    key("person_id", BigInteger, PersonId(), index=True),
    required("at", Double),
    required("has_left", Boolean, server_default=false()),
    Index(None, "chat_id", "has_left"),
)

exclusions = table(
    "exclusions",
    key("chat_id", BigInteger, ChatId()),
    key("person_id", BigInteger, _KEPT_FOR_FAIR_PLAY),
)

records = table(
    "records",
    key("chat_id", BigInteger, ChatId(merge=_add_records)),
    key("person_id", BigInteger, PersonId(), index=True),
    required("points", BigInteger),
    required("wins", Integer),
    required("attempts", Integer),
    required("total_seconds", Double),
    optional("best_seconds", Double),
    required("streak", Integer),
    required("best_streak", Integer),
    required("wins_by_level", Document(dict[Level, int])),
    optional("hardest", Document(Cards)),
    required("form", Document(tuple[tuple[float, int], ...])),
    required("last_played_at", Double),
    required("last_day", Integer),
    required("wins_on_last_day", Integer),
    Index(None, "chat_id", "points", "wins", "person_id"),  # all that a place is counted from
)

period_totals = table(
    "period_totals",
    key("chat_id", BigInteger, ChatId(merge=_add_totals)),
    key("period", Text),
    key("person_id", BigInteger, PersonId(), index=True),
    required("points", BigInteger),
    required("wins", Integer),
    Index(None, "chat_id", "period", "points", "wins", "person_id"),
)

# These tell how a board has changed since yesterday.
day_totals = table(
    "day_totals",
    key("chat_id", BigInteger, ChatId(merge=_add_totals)),
    key("day", Integer, Expiry(3 * DAY, unit=DAY), index=True),
    key("person_id", BigInteger, PersonId(), index=True),
    required("points", Integer),
    required("wins", Integer),
)

honours = table(
    "honours",
    key("chat_id", BigInteger, ChatId()),
    key("period", Text),
    key("person_id", BigInteger, PersonId(), index=True),
    required("honour", Enum(Honour, native_enum=False, length=16)),
    required("points", Integer),
    required("last_day", Integer),
)

DAYS_A_DAILY_IS_OPEN = 2
"""They count from the date's start in UTC. By then it has ended in every time zone."""

daily_tries = table(
    "daily_tries",
    key("day", Integer, Expiry(DAYS_A_DAILY_IS_OPEN * DAY, unit=DAY)),
    # That the try was used stays, or /forget would give a second one.
    key("person_id", BigInteger, PersonId(True, clears=("points", "times")), index=True),
    required("begun_at", Double, server_default="0"),
    optional("points", Integer),
    optional("times", Document(tuple[float | None, ...])),
)

results = table(
    "results",
    serial(),
    required("chat_id", BigInteger, ChatId(), index=True),
    required("person_id", BigInteger, PersonId(), index=True),
    required("mode", Text),
    required("kind", Text),
    required("cards", Document(Cards)),
    required("rules", _RULES, server_default=STANDARD.key),
    optional("expression", Text),
    required("points", Integer),
    required("seconds", Double),
    required("ranked", Boolean),
    required("at", Double),
)

history = table(
    "history",
    key("person_id", BigInteger, PersonId()),
    key("round_id", BigInteger),
    required("chat_id", BigInteger, ChatId()),
    required("occasion", Text),
    required("cards", Document(Cards)),
    required("rules", _RULES, server_default=STANDARD.key),
    optional("level", _LEVEL),
    optional("difficulty", Double),
    required("is_solved", Boolean),
    required("seconds", Double),
    required("wrong_tries", Integer),
    required("hints", Integer),
    required("was_beaten", Boolean, server_default=false()),
    optional("technique", Enum(Technique, native_enum=False, length=16)),
    required("at", Double),
    Index(None, "chat_id", "at"),
    Index(None, "person_id", "at"),
    Index(None, "person_id", "technique", "at"),
    Index(None, "person_id", "rules", "at"),
    info=UNOWNED,
)

games = table(
    "games",
    key("chat_id", BigInteger, _MOVED_BY_THE_CHAT),
    key("topic", BigInteger),
    required("state", ExtensibleDocument(Table, "mode", Mode)),
    optional("live_cards", Document(Cards), index=True),
)

# Whom each game in progress mentions, so that /forget need not read every game.
game_players = table(
    "game_players",
    key("chat_id", BigInteger, _MOVED_BY_THE_CHAT),
    key("topic", BigInteger),
    key("person_id", BigInteger, PersonId(), index=True),
)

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

races = table(
    "races",
    key("code", Text, RunKey(Race.COURSE, SPRINT)),
    optional("chat_id", BigInteger, ChatId(), index=True),
    required("topic", BigInteger),
    optional(
        "starter_id",
        BigInteger,
        PersonId(True, clears=("starter_id",), keeps_guest=True),
        index=True,
    ),
    required("minutes", Integer),
    optional("level", _LEVEL),
    required("hands", SharedDocument(tuple[Hand, ...])),
    required("created_at", Double),
    required("starts_at", Double),
    required("ends_at", Double, Expiry(2 * DAY), index=True),
    required("phase", Enum(Phase, native_enum=False, length=16)),
    required("has_other_rules", Boolean),
    required("is_scheduled", Boolean),
    required("waits_for_host", Boolean, server_default=false()),
    required("is_locked", Boolean, server_default=false()),
    optional("next_code", Text, index=True),
    optional("class_code", Text, ClassCode(), index=True),
    required("course", Text, server_default=Race.COURSE),
)
sprints = table(
    "sprints",
    key("person_id", BigInteger, PersonId()),
    key("day", Integer),
    required("best", Integer),
    optional("code", Text),  # of the sprint that first reached it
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
    key("person_id", BigInteger, _KEPT_FOR_FAIR_PLAY),
    key("cards", Document(Cards)),
    key("target", Integer),
    key("round_id", BigInteger),
    # For so long, some time zone may still be playing one day's hands.
    required("at", Double, Expiry(3 * DAY), index=True),
)

timers = table(
    "timers",
    key("purpose", Text),
    key("subject", Text),
    required("due_at", Double, index=True),
    required("waits_for_chat", Boolean),
    optional("chat_id", BigInteger, _MOVED_BY_THE_CHAT, index=True),
    optional("topic", BigInteger),
    optional("payload", Text),
    info=UNOWNED,  # `Timers` claims them, by their chat if they have one
)

seen_events = table(
    "seen_events",
    key("key", Text),
    required("at", Double, Expiry(2 * DAY), index=True),  # Telegram may repeat an update for a day
    info=UNOWNED,
)

set_aside = table(
    "set_aside",
    serial(),
    required("source", Text),
    required("content", Text),
    required("at", Double, Expiry(7 * DAY)),
    info=UNOWNED,
)
