"""Give rules to chats, results, history and hands, and a target to peeks."""

import json
from functools import cache

import sqlalchemy as sa
from alembic import op

import solver

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    # Rules with no fields are the standard ones. As a default, they rewrite no large table.
    for table in ("chats", "results", "history"):
        rules = sa.Column("rules", sa.Text(), nullable=False, server_default="{}")
        op.add_column(table, rules)
    for top_rank in (9, 10):
        update = sa.text("UPDATE chats SET rules = :rules WHERE top_rank = :top_rank")
        values = {"rules": json.dumps({"highest": top_rank}), "top_rank": top_rank}
        op.get_bind().execute(update, values)
    op.execute("ALTER TABLE chats DROP COLUMN top_rank")
    op.add_column("timers", sa.Column("payload", sa.Text(), nullable=False, server_default="{}"))
    _give_peeks_a_target()
    _reshape_past_hands()


def _give_peeks_a_target() -> None:
    peeks = op.get_bind().execute(sa.text("SELECT * FROM peeks")).all()
    op.drop_table("peeks")
    table = op.create_table(
        "peeks",
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("cards", sa.Text(), nullable=False),
        sa.Column("target", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("round_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("user_id", "cards", "target", "round_id", name="pk_peeks"),
    )
    op.create_index("ix_peeks_at", "peeks", ["at"])
    op.bulk_insert(table, [row._asdict() | {"target": 24} for row in peeks])


def _reshape_past_hands() -> None:
    update = sa.text("UPDATE games SET state = :state WHERE chat_id = :chat_id AND topic = :topic")
    for row in op.get_bind().execute(sa.text("SELECT chat_id, topic, state FROM games")).all():
        try:
            state = json.loads(row.state)
            for past in state["past"]:
                cards = past.pop("cards")
                past["hand"] = {"cards": cards, "solution_count": _count(tuple(cards))}
        except (ValueError, TypeError, LookupError, AttributeError):
            continue  # the bot sets an unreadable game aside when it meets it
        op.get_bind().execute(update, row._asdict() | {"state": json.dumps(state)})


@cache
def _count(cards: tuple[int, ...]) -> int:
    return len(solver.solve(cards))
