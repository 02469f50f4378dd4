"""Let a race be a duel or a sprint, and keep what those leave behind."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("races", sa.Column("course", sa.Text(), nullable=False, server_default="race"))
    op.create_table(
        "sprints",
        sa.Column("person_id", sa.BigInteger(), nullable=False, autoincrement=False),
        sa.Column("day", sa.Integer(), nullable=False, autoincrement=False),
        sa.Column("best", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("person_id", "day", name="pk_sprints"),
    )
    op.create_table(
        "duels",
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("terms", sa.Text(), nullable=False),
        sa.Column("ends_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("code", name="pk_duels"),
    )
    op.create_table(
        "duel_posts",
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("topic", sa.BigInteger(), nullable=False),
        sa.Column("message_id", sa.BigInteger(), nullable=True),
        sa.Column("inline_key", sa.Text(), nullable=True),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("ends_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("code", name="pk_duel_posts"),
    )
    op.create_table(
        "rivals",
        sa.Column("person_id", sa.BigInteger(), nullable=False, autoincrement=False),
        sa.Column("rival_id", sa.BigInteger(), nullable=False, autoincrement=False),
        sa.Column("wins", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("person_id", "rival_id", name="pk_rivals"),
    )
    for table, column in (
        ("duels", "ends_at"),
        ("duel_posts", "ends_at"),
        ("duel_posts", "chat_id"),
        ("rivals", "rival_id"),
    ):
        op.create_index(f"ix_{table}_{column}", table, [column])
