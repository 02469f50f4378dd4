"""Let a host lock a race, name its players and play it again, and let a page follow a run."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("runs", sa.Column("hints", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("runs", sa.Column("name", sa.Text(), nullable=True))
    for flag in ("waits_for_host", "is_locked"):
        op.add_column(
            "races", sa.Column(flag, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.add_column("races", sa.Column("next_code", sa.Text(), nullable=True))
    op.create_index("ix_races_next_code", "races", ["next_code"])
    # Such a lobby was due after 1,800 s, unless its starter had begun the countdown.
    op.execute("""
        UPDATE races SET waits_for_host = true
        WHERE chat_id IS NULL AND phase = 'LOBBY' AND starts_at > created_at + 1799
    """)
