"""Let a group have several schedules, sign up for their games, and share a daily post."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("chats", sa.Column("schedules", sa.Text(), nullable=False, server_default="[]"))
    op.execute("UPDATE chats SET schedules = '[' || schedule || ']' WHERE schedule IS NOT NULL")
    op.drop_column("chats", "schedule")
    op.create_table(
        "signups",
        sa.Column("chat_id", sa.BigInteger(), nullable=False, autoincrement=False),
        sa.Column("starts_at", sa.BigInteger(), nullable=False, autoincrement=False),
        sa.Column("person_id", sa.BigInteger(), nullable=False, autoincrement=False),
        sa.PrimaryKeyConstraint("chat_id", "starts_at", "person_id", name="pk_signups"),
    )
    op.create_table(
        "daily_posts",
        sa.Column("chat_id", sa.BigInteger(), nullable=False, autoincrement=False),
        sa.Column("day", sa.Integer(), nullable=False, autoincrement=False),
        sa.Column("topic", sa.BigInteger(), nullable=False),
        sa.Column("posted_at", sa.Double(), nullable=False),
        sa.Column("message_id", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("chat_id", "day", name="pk_daily_posts"),
    )
