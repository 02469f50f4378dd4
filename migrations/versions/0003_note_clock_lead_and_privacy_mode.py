"""Note each chat's clock lead and privacy mode."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("chats", sa.Column("clock_lead", sa.Double(), nullable=False, server_default="0"))
    op.add_column(
        "chats",
        sa.Column("is_in_privacy_mode", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
