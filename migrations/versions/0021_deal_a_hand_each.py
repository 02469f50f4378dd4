"""Let a stored open match go on as `first`, and add what fitted matches and the daily need."""

import json
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

import solver

revision = "0021"
down_revision = "0020"

_PAST_HANDS_KEPT = 3
_INSERT_INTO_HISTORY = sa.text("""
    INSERT INTO history (
        person_id, round_id, chat_id, occasion, cards, rules, level, difficulty, is_solved, seconds,
        wrong_tries, hints, was_beaten, technique, at
    ) VALUES (
        :person_id, :round_id, :chat_id, 'match', :cards, :rules, :level, :difficulty, :is_solved,
        :seconds, :wrong_tries, :hints, :was_beaten, :technique, :at
    ) ON CONFLICT DO NOTHING
""")


def upgrade() -> None:
    with op.batch_alter_table("chats") as chats:
        chats.alter_column("time_limit", existing_type=sa.Integer(), nullable=True)
        chats.add_column(
            sa.Column(
                "was_offered_a_match", sa.Boolean(), nullable=False, server_default=sa.false()
            )
        )
    op.execute("UPDATE chats SET time_limit = NULL WHERE time_limit = 120")  # it was the default
    op.add_column(
        "ratings", sa.Column("contests", sa.Integer(), nullable=False, server_default="0")
    )
    op.create_index("ix_ratings_is_named_rating", "ratings", ["is_named", "rating"])
    op.create_table(
        "daily_credits",
        sa.Column("chat_id", sa.BigInteger(), nullable=False, autoincrement=False),
        sa.Column("person_id", sa.BigInteger(), nullable=False, autoincrement=False),
        sa.Column("day", sa.Integer(), nullable=False, autoincrement=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("chat_id", "person_id", "day", name="pk_daily_credits"),
    )
    for column in ("person_id", "day"):
        op.create_index(f"ix_daily_credits_{column}", "daily_credits", [column])
    games = sa.text("SELECT chat_id, topic, state FROM games WHERE state LIKE '%open_match%'")
    for game in op.get_bind().execute(games).all():
        with suppress(ValueError, TypeError, LookupError):  # the bot sets an unreadable game aside
            _go_on_as_first(game.chat_id, game.topic, json.loads(game.state))


def _go_on_as_first(chat_id: int, topic: int, state: dict[str, Any]) -> None:
    mode = state["mode"]
    if mode["name"] != "open_match":
        return
    mode["name"] = "match"
    del mode["shown"]
    if mode.pop("scores") and state["round"]:
        _end_hand(chat_id, state)
    live = _compact(state["round"]["hand"]["cards"]) if state["round"] else None
    op.get_bind().execute(
        sa.text(
            "UPDATE games SET state = :state, live_cards = :live"
            " WHERE chat_id = :chat_id AND topic = :topic"
        ),
        {"state": _compact(state), "live": live, "chat_id": chat_id, "topic": topic},
    )


def _end_hand(chat_id: int, state: dict[str, Any]) -> None:
    """Its win was announced, and it was open for others. The next deal comes when it was due."""
    round_, mode = state["round"], state["mode"]
    hand, ended_at = round_["hand"], round_["closes_at"]
    seconds = ended_at - (round_["shown_at"] or round_["dealt_at"])
    played = {
        "round_id": round_["id"],
        "chat_id": chat_id,
        "cards": _compact(hand["cards"]),
        "rules": "-".join(str(int(value)) for value in hand["rules"].values()),
        "level": hand["level"].upper(),
        "difficulty": hand["difficulty"],
        "technique": solver.technique(solver.parse(hand["solutions"][0])).name,
        "at": ended_at,
    }
    for person in {
        *round_["solved_in"],
        *round_["wrong_tries"],
        *round_["hints"],
        *round_["drafts"],
    }:
        own = {name: round_[name].get(person, 0) for name in ("wrong_tries", "hints")}
        own |= {"person_id": int(person), "seconds": round_["solved_in"].get(person, seconds)}
        is_solved = person in round_["solved_in"]
        own |= {"is_solved": is_solved, "was_beaten": not is_solved}
        op.get_bind().execute(_INSERT_INTO_HISTORY, played | own)
    past = {"hand": hand | {"solutions": []}, "message_id": round_["message_id"]}
    past |= {"ended_at": ended_at, "round_id": round_["id"], "seconds": seconds}
    state["past"] = [*state["past"], past][-_PAST_HANDS_KEPT:]
    state |= {"round": None, "next_deal_at": ended_at}
    mode |= {"played": mode["played"] + 1, "untried_in_a_row": 0}


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
