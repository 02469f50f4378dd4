"""Add the history of play, store hands whole, and give every event a key."""

import json
from random import Random
from typing import Any

import sqlalchemy as sa
from alembic import op

import solver

revision = "0002"
down_revision = "0001"

Json = dict[str, Any]

_DAY = 86_400


def upgrade() -> None:
    _create_history()
    _create_indexes_of_games()
    op.create_table(
        "set_aside",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("content", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_set_aside"),
    )
    op.execute("ALTER TABLE outbox RENAME COLUMN letter TO message")
    _key_events()
    _store_daily_hands()
    for row in op.get_bind().execute(sa.text("SELECT chat_id, topic, state FROM games")).all():
        _upgrade_game(*row)


def _create_history() -> None:
    level = sa.Enum("EASY", "MEDIUM", "HARD", "EXPERT", name="level", native_enum=False, length=16)
    op.create_table(
        "history",
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("round_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("occasion", sa.Text(), nullable=False),
        sa.Column("cards", sa.Text(), nullable=False),
        sa.Column("level", level, nullable=True),
        sa.Column("difficulty", sa.Double(), nullable=True),
        sa.Column("is_solved", sa.Boolean(), nullable=False),
        sa.Column("seconds", sa.Double(), nullable=False),
        sa.Column("wrong_tries", sa.Integer(), nullable=False),
        sa.Column("hints", sa.Integer(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("user_id", "round_id", name="pk_history"),
    )
    op.create_index("ix_history_chat_id", "history", ["chat_id"])
    op.create_index("ix_history_user_id_at", "history", ["user_id", "at"])


def _create_indexes_of_games() -> None:
    op.add_column("games", sa.Column("live_cards", sa.Text(), nullable=True))
    op.create_index("ix_games_live_cards", "games", ["live_cards"])
    op.create_table(
        "game_players",
        sa.Column("chat_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("topic", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.PrimaryKeyConstraint("chat_id", "topic", "user_id", name="pk_game_players"),
    )
    op.create_index("ix_game_players_user_id", "game_players", ["user_id"])
    op.create_table(
        "guarded_hands",
        sa.Column("cards", sa.Text(), nullable=False),
        sa.Column("until", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("cards", "until", name="pk_guarded_hands"),
    )
    op.create_index("ix_guarded_hands_until", "guarded_hands", ["until"])


def _key_events() -> None:
    op.create_table(
        "seen_events",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_seen_events"),
    )
    op.create_index("ix_seen_events_at", "seen_events", ["at"])
    op.execute("INSERT INTO seen_events SELECT 'update:' || CAST(id AS TEXT), at FROM seen_updates")
    op.drop_table("seen_updates")


def _store_daily_hands() -> None:
    """Of each day that someone has played. Nobody has seen any other day's."""
    op.create_table(
        "daily_hands",
        sa.Column("day", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("hands", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("day", name="pk_daily_hands"),
    )
    for day in op.get_bind().scalars(sa.text("SELECT DISTINCT day FROM daily_tries")).all():
        drawn = _seeded_daily_cards(day)
        hands = _compact([_hand(cards) for cards in drawn])
        _run("INSERT INTO daily_hands VALUES (:day, :hands)", day=day, hands=hands)
        for cards in map(_compact, drawn):
            until = (day + 1) * _DAY
            _run("INSERT INTO guarded_hands VALUES (:cards, :until)", cards=cards, until=until)


def _seeded_daily_cards(day: int) -> list[list[int]]:
    """As release 1.0.0 drew them. A refit of `solver.level` must pin its old levels here."""
    rng, deck, drawn = Random(f"daily {day}"), list(range(1, 14)) * 4, []
    for level in ("easy", "medium", "hard"):
        while solver.level(cards := sorted(rng.sample(deck, 4))) != level:
            pass
        drawn.append(cards)
    return drawn


def _upgrade_game(chat_id: int, topic: int, text: str) -> None:
    try:
        state = json.loads(text)
        user_ids = _reshape(state)
    except (ValueError, TypeError, LookupError, AttributeError):
        return  # the bot sets an unreadable game aside when it meets it
    place = {"chat_id": chat_id, "topic": topic}
    _run(
        "UPDATE games SET state = :state, live_cards = :live_cards"
        " WHERE chat_id = :chat_id AND topic = :topic",
        state=_compact(state),
        live_cards=state["round"] and _compact(state["round"]["hand"]["cards"]),
        **place,
    )
    for user_id in user_ids:
        _run("INSERT INTO game_players VALUES (:chat_id, :topic, :id)", id=user_id, **place)


def _reshape(state: Json) -> set[int]:
    """Returns the users that the game mentions."""
    mode, round_ = state["mode"], state["round"]
    user_ids = [state["starter"], *mode.get("lines", ())]
    state["upcoming"] = [_hand(cards) for cards in state["upcoming"]]
    if round_:
        round_["hand"] = _hand(round_.pop("cards"))
        for by_user in ("hints", "explanations", "drafts", "benched"):
            user_ids += round_[by_user]
    if mode["name"] == "hunt":
        mode["finds"] = list(mode["finds"].values())
        user_ids += [find["player"]["id"] for find in mode["finds"]]
    return {int(user_id) for user_id in user_ids if user_id}


def _hand(cards: list[int]) -> Json:
    solutions = [str(solution) for solution in solver.solve(cards)]
    rated = {"level": solver.level(cards), "difficulty": solver.difficulty(cards)}
    return {"cards": cards, "solutions": solutions, "solution_count": len(solutions)} | rated


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def _run(sql: str, **values: object) -> None:
    op.get_bind().execute(sa.text(sql), values)
