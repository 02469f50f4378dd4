"""Keep what weeks, champions and leagues need: titles, members, and each day's totals."""

from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("chats", sa.Column("title", sa.Text(), nullable=True))
    op.add_column(
        "chats", sa.Column("recaps", sa.Boolean(), nullable=False, server_default=sa.true())
    )
    op.drop_index("ix_history_chat_id", "history")
    op.create_index("ix_history_chat_id_at", "history", ["chat_id", "at"])
    chat, person, day = (
        ("chat_id", sa.BigInteger),
        ("person_id", sa.BigInteger),
        ("day", sa.Integer),
    )
    period, points = ("period", sa.Text), ("points", sa.Integer)
    _create("members", [chat, person], [("at", sa.Double)], ["person_id"])
    _create(
        "day_totals", [chat, day, person], [points, ("wins", sa.Integer)], ["day"], ["person_id"]
    )
    honour = [("honour", sa.String(16)), points, ("last_day", sa.Integer)]
    _create("honours", [chat, period, person], honour, ["person_id"])
    _create(
        "period_endings",
        [chat, period],
        [("is_told", sa.Boolean), ("begun_at", sa.Double)],
        ["begun_at"],
    )
    op.add_column("period_endings", sa.Column("due_at", sa.Double(), nullable=True))
    op.create_index("ix_period_endings_due_at", "period_endings", ["due_at"])
    _create("league_entries", [chat], [("code", sa.Text), ("number", sa.Integer)], ["code"])
    by_points = ["chat_id", "day", "points", "person_id"]
    _create("league_results", [chat, day, person], [points], ["day"], ["person_id"], by_points)
    op.execute("""
        INSERT INTO members (chat_id, person_id, at)
        SELECT chat_id, person_id, max(at) FROM (
            SELECT chat_id, person_id, last_played_at AS at FROM records
            UNION ALL SELECT chat_id, person_id, at FROM history
        ) AS seen WHERE chat_id < 0 GROUP BY chat_id, person_id
    """)
    _expect_the_current_periods_to_end()


def _create(name: str, key: list, others: list, *indexes: list[str]) -> None:
    columns = (sa.Column(*column, nullable=False, autoincrement=False) for column in key + others)
    op.create_table(name, *columns, sa.PrimaryKeyConstraint(*dict(key), name=f"pk_{name}"))
    for index in indexes:
        op.create_index(f"ix_{name}_{'_'.join(index)}", name, index)


def _expect_the_current_periods_to_end() -> None:
    """Earlier ones get no recap. Each is looked at soon, and then waits for its group's zone."""
    now = datetime.now(UTC)
    asked = {"now": now.timestamp(), "week": f"{now:%G-W%V}", "month": f"{now:%Y-%m}"}
    op.execute(
        sa.text("""
            INSERT INTO period_endings (chat_id, period, due_at, is_told, begun_at)
            SELECT DISTINCT chat_id, period, :now, false, :now FROM period_totals
            WHERE period IN (:week, :month)
        """).bindparams(**asked)
    )
    op.execute("""
        INSERT INTO timers (purpose, subject, due_at, waits_for_chat)
        SELECT 'endings', '', due_at, true FROM period_endings LIMIT 1
    """)
