"""Keep seasons, totals for them and for years, and the exports that admins have asked for.

All that a group has on its board so far is its first season.
"""

import sqlalchemy as sa
from alembic import op

revision = "0023"
down_revision = "0022"


def upgrade() -> None:
    op.create_table(
        "seasons",
        sa.Column("chat_id", sa.BigInteger(), nullable=False, autoincrement=False),
        sa.Column("number", sa.Integer(), nullable=False, autoincrement=False),
        sa.Column("title", sa.Text(), nullable=True),
        sa.Column("first_day", sa.Date(), nullable=False),
        sa.Column("begun_at", sa.Double(), nullable=False),
        sa.Column("ended_at", sa.Double(), nullable=True),
        sa.PrimaryKeyConstraint("chat_id", "number", name="pk_seasons"),
    )
    op.create_table(
        "wanted_exports",
        sa.Column("person_id", sa.BigInteger(), nullable=False, autoincrement=False),
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("words", sa.Text(), nullable=False),
        sa.Column("asked_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("person_id", name="pk_wanted_exports"),
    )
    op.execute("""
        INSERT INTO period_totals (chat_id, period, person_id, points, wins)
        SELECT chat_id, substr(period, 1, 4), person_id, sum(points), sum(wins)
        FROM period_totals WHERE period NOT LIKE '%W%' GROUP BY 1, 2, 3
    """)
    op.execute("""
        INSERT INTO period_totals (chat_id, period, person_id, points, wins)
        SELECT chat_id, 'season', person_id, points, wins FROM records
        WHERE chat_id < 0 AND (points != 0 OR wins != 0)
    """)
